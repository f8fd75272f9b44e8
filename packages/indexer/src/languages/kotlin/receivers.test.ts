import test from 'ava';
import { check } from '../../testing/check.ts';

test('a method that wraps a third-party one of its name is not taken to call itself', (t) =>
  check(t, {
    'Request.kt': `import okhttp3.Headers
      class Request(val headers: Headers.Builder) {
        fun «log»log() {}
        fun add(line: String) {
          headers.apply { «call ?»add(line); «call log»log() }
        }
        fun «retry»retry(lines: List<String>) {
          lines.apply { «call retry»retry(lines) }
        }
      }`,
  }));
