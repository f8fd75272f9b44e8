// Scores search_symbols on model-labelled queries. docs/search.md has the method.
import { parseArgs } from 'node:util';
import { corporaOption, getCorpus } from '../corpora.ts';
import { markdownTable } from '../markdown-table.ts';
import { readTable } from './read-table.ts';
import { searcherOptions, openSearchers } from './searchers.ts';

const top = 5;

const { values } = parseArgs({
  options: {
    ...searcherOptions,
    corpora: corporaOption,
    'held-out': { type: 'boolean', default: false },
    misses: { type: 'boolean', default: false },
  },
});
const queries = readTable(values['held-out'] ? 'held-out' : 'tuning');
const outcomes: { tool: string; type: string; rank: number }[] = [];

for (const corpus of new Set(queries.map(([name]) => name))) {
  const searchers = await openSearchers(getCorpus(corpus, values.corpora)[0], values);
  try {
    for (const [, type, query, answers] of queries.filter(([name]) => name === corpus)) {
      for (const searcher of searchers) {
        const found = await searcher.search(query, top);
        const rank = 1 + found.findIndex((symbol) => answers.split(' ').includes(symbol));
        outcomes.push({ tool: searcher.name, type, rank });
        if (rank === 0 && values.misses)
          console.log(`${searcher.name} missed "${query}" in ${corpus}: ${found.join(' ')}`);
      }
    }
  } finally {
    await Promise.all(searchers.map((searcher) => searcher.close()));
  }
}

function share(tool: string, type: string, worstRank: number): string {
  const asked = outcomes.filter((each) => each.tool === tool && [each.type, 'all'].includes(type));
  const right = asked.filter(({ rank }) => rank > 0 && rank <= worstRank).length;
  return `${right}/${asked.length} (${Math.round((100 * right) / asked.length)}%)`;
}

const tools = [...new Set(outcomes.map(({ tool }) => tool))];
console.log(
  markdownTable([
    ['queries', ...tools.flatMap((tool) => [`${tool}, top ${top}`, `${tool}, first`])],
    ...['name', 'plain', 'several', 'all'].map((type) => [
      type,
      ...tools.flatMap((tool) => [share(tool, type, top), share(tool, type, 1)]),
    ]),
  ]),
);
