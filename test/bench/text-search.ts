// Times a warm search_text over MCP against ripgrep, which must be on the PATH.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { TestHome } from '../support/home.ts';
import { corporaOption, getCorpus } from './corpora.ts';
import { markdownTable } from './markdown-table.ts';
import { percentile } from './percentile.ts';

const runs = 15;
const searches = [
  { query: 'not supported' },
  { query: 'return' },
  { query: 'timeout', ignore_case: true },
  { query: String.raw`class \w+Error\b`, regex: true },
  { query: String.raw`\b(TODO|FIXME)\b`, regex: true },
];

async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function ripgrep(
  { query, regex, ignore_case: ignoreCase }: (typeof searches)[number],
  folder: string,
) {
  const flags = [...(regex ? [] : ['--fixed-strings']), ...(ignoreCase ? ['--ignore-case'] : [])];
  const { error } = spawnSync('rg', ['--count', ...flags, '--', query, folder], {
    maxBuffer: Infinity,
  });
  if (error) throw error;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpora: corporaOption },
});
const rows = [['corpus', 'query', 'lines', 'gortex ms', 'ripgrep ms']];
for (const name of positionals.length > 0 ? positionals : ['django', 'jdk', 'go-std']) {
  const folder = getCorpus(name, values.corpora)[0]!;
  const home = new TestHome();
  try {
    await home.succeed(['track', folder]);
    const agent = await home.agent();
    for (const search of searches) {
      const { total } = await agent.json('search_text', search);
      const times: [number[], number[]] = [[], []];
      for (let run = 0; run < runs; run++) {
        times[0].push(await elapsedMs(() => agent.text('search_text', search)));
        times[1].push(await elapsedMs(() => ripgrep(search, folder)));
      }
      const query = `\`${search.query.replaceAll('|', String.raw`\|`)}\``;
      rows.push([
        name,
        query,
        String(total),
        ...times.map((each) => percentile(each, 0.5).toFixed(1)),
      ]);
    }
  } finally {
    await home.close();
  }
}
console.log(
  `${markdownTable(rows)}\n\nMedians of ${runs}. ripgrep only counts, and its time includes its start.`,
);
