import { join } from 'node:path';
import { hashView } from '@gortex/core-graph';
import { hashContent } from '@gortex/indexer';
import test from 'ava';
import { createRepo, writeFiles } from '../../../../test/support/folders.ts';
import { readIndexed } from './read-indexed.ts';

function indexed(text) {
  const root = createRepo('repo', { 'a.py': text });
  const row = { path: 'a.py', hash: hashContent(Buffer.from(text)), verbatim: true };
  return { root, read: () => readIndexed(join(root, row.path), row) };
}

test('cuts lines whatever their endings', (t) => {
  for (const text of ['', '\n', 'é', 'a\r\n\nb', '\r\na\rb\n', 'a\r']) {
    const file = indexed(text).read();
    const lines = Array.from({ length: file.lineCount }, (_, index) => file.line(index + 1));
    t.deepEqual(lines, text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/));
    t.is(file.viewHash, hashView(text));
  }
});

test('redacts a secret that was written after the file was indexed and read', (t) => {
  const { root, read } = indexed('x = 1\n');
  t.is(read().text, 'x = 1\n');
  writeFiles(root, { 'a.py': 'url = "postgres://app:q8Zr2mVx7Lp4@db/shop"\n' });
  t.regex(read().text, /app:«redacted:/);
  t.is(read().viewHash, hashView(read().text));
});
