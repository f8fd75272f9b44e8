// Checks whether explore shows the lines that decide a question. docs/search.md has the method.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { corporaOption, getCorpus } from '../corpora.ts';
import { markdownTable } from '../markdown-table.ts';
import { readTable } from './read-table.ts';
import { searcherOptions, openSearchers } from './searchers.ts';

/** Whether the answer has the line's number followed by its text, however that is indented. */
function showsLine(answer: string, number: string, text: string): boolean {
  return answer.split('\n').some((line) => {
    const [, shownNumber, shownText] = /^\s*(\d+)\s+(.*)$/.exec(line) ?? [];
    return shownNumber === number && shownText?.trim() === text.trim();
  });
}

const { values } = parseArgs({
  options: {
    ...searcherOptions,
    corpora: corporaOption,
    'held-out': { type: 'boolean', default: false },
  },
});
const questions = readTable(values['held-out'] ? 'explore-held-out' : 'explore-tuning');
const totals = new Map<string, { held: number; bytes: number }>();
const rows: string[][] = [];

for (const corpus of new Set(questions.map(([name]) => name))) {
  const [folder] = getCorpus(corpus, values.corpora);
  const searchers = await openSearchers(folder, values);
  try {
    for (const [, question, path, numbers] of questions.filter(([name]) => name === corpus)) {
      const source = readFileSync(join(folder, path), 'utf8').split('\n');
      const row = [corpus, question];
      for (const searcher of searchers) {
        const answer = await searcher.explore(question);
        const held = numbers
          .split(',')
          .every((line) => showsLine(answer, line, source[Number(line) - 1]));
        const bytes = Buffer.byteLength(answer);
        const total = totals.get(searcher.name) ?? { held: 0, bytes: 0 };
        totals.set(searcher.name, { held: total.held + Number(held), bytes: total.bytes + bytes });
        row.push(held ? 'yes' : 'no', String(bytes));
      }
      rows.push(row);
    }
  } finally {
    await Promise.all(searchers.map((searcher) => searcher.close()));
  }
}

const sums = [...totals.values()].flatMap(({ held, bytes }) => [
  `${held}/${rows.length}`,
  String(Math.round(bytes / rows.length)),
]);
console.log(
  markdownTable([
    ['corpus', 'question', ...[...totals.keys()].flatMap((tool) => [tool, 'bytes'])],
    ...rows,
    ['all', 'with mean bytes', ...sums],
  ]),
);
