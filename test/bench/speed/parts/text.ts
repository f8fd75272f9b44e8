import { spawnSync } from 'node:child_process';
import type { Part } from '../part.ts';
import { elapsedMs, medianOfTurns } from '../turns.ts';

const searches = {
  'a phrase': { query: 'not supported' },
  'a common word': { query: 'return' },
  'a word in any case': { query: 'timeout', ignore_case: true },
  'a regex': { query: String.raw`class \w+Error\b`, regex: true },
  'a regex with choices': { query: String.raw`\b(TODO|FIXME)\b`, regex: true },
};

export const text: Part = {
  title: 'Warm search_text, against ripgrep counting lines',
  async *run(bench) {
    for await (const corpus of bench.corpora('django', 'jdk', 'go-std')) {
      const session = await bench.connectGortex(corpus);
      for (const [name, search] of Object.entries(searches)) {
        const { total } = await session.json('search_text', search);
        const counted = countWithRipgrep(search, corpus.folder);
        const values = await medianOfTurns(bench.options.runs ?? 15, {
          gortex: () => elapsedMs(() => session.text('search_text', search)),
          ripgrep: () => elapsedMs(() => countWithRipgrep(search, corpus.folder)),
        });
        const note = `${total} lines; ripgrep finds ${counted}`;
        yield {
          subject: corpus.name,
          measure: `${name}, ms`,
          values,
          targets: { ripgrep: 1 },
          note,
        };
      }
    }
  },
};

function countWithRipgrep({ query, regex, ignore_case }, folder: string): number {
  const flags = [...(regex ? [] : ['--fixed-strings']), ...(ignore_case ? ['--ignore-case'] : [])];
  const args = ['--no-config', '--count', '--no-filename', ...flags, '--', query, folder];
  const { error, stdout } = spawnSync('rg', args, { encoding: 'utf8' });
  if (error) throw error;
  return stdout.split('\n').reduce((sum, count) => sum + Number(count), 0);
}
