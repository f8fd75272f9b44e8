// Indexes corpora through the CLI and scores the exported calls against compilers. See README.md.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { TestHome } from '../../support/home.ts';
import { corporaOption, getCorpus } from '../corpora.ts';
import { markdownTable } from '../markdown-table.ts';
import { judgeEdges, type Verdict } from './judge-edges.ts';
import { parseEdges } from './parse-edges.ts';
import { readTruth, type Site, type Truth } from './read-truth.ts';
import { formatScore, score, splits } from './score.ts';

const truthFolder = fileURLToPath(new URL('truth', import.meta.url));
const truthSuffix = '.tsv.gz';

async function exportCalls(folders: string[]): Promise<string> {
  const home = new TestHome();
  try {
    await home.succeed(['track', ...folders]);
    return await home.succeed(['export', '--format', 'calls']);
  } finally {
    await home.close();
  }
}

/** Evenly spaced, so that it is repeatable and not all from one file. */
function sample<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]!);
}

function printMistakes(truth: Truth, verdict: Verdict, count: number): void {
  const print = (site: Site, got: string) => {
    const wanted = site.outside
      ? 'nothing'
      : site.targets.map(({ file, line }) => `${file}:${line}`).join(' or ');
    const source = truth.sources.get(site.file)![site.line - 1]!.trim();
    console.log(
      `${site.file}:${site.line} ${site.name}: want ${wanted}, got ${got}\n    ${source}`,
    );
  };
  const missed = verdict.sites.filter((site) => !site.outside && !verdict.found.has(site));
  for (const site of sample(missed, count)) print(site, 'no right edge');
  for (const { site, edge } of sample(verdict.wrong, count))
    print(site, `${edge.targetFile}:${edge.targetLine}`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpora: corporaOption, misses: { type: 'string', default: '0' } },
});
const known = readdirSync(truthFolder)
  .filter((file) => file.endsWith(truthSuffix))
  .map((file) => file.slice(0, -truthSuffix.length));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no truth for ${unknown}; choose from ${known.join(', ')}`);
  process.exit(2);
}

const rows = [
  ['precision / recall', 'sites', ...Object.keys(splits), 'unjudged edges', 'changed files'],
];
for (const name of positionals.length > 0 ? positionals : known) {
  const edges = parseEdges(await exportCalls(getCorpus(name, values.corpora)));
  const truth = readTruth(join(truthFolder, name + truthSuffix), values.corpora);
  const verdict = judgeEdges(truth, edges);
  printMistakes(truth, verdict, Number(values.misses));
  const scores = Object.keys(splits).map((split) => formatScore(score(verdict, split)));
  const row = [
    name,
    score(verdict, 'all').sites,
    ...scores,
    verdict.unjudged,
    truth.changedFiles.size,
  ];
  rows.push(row.map(String));
}
console.log(markdownTable(rows));
