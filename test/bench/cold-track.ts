// Times a first index by gortex and by its peers, turn and turn about. See README.md.
import { cpSync, lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createFolder } from '../support/folders.ts';
import { corporaOption, getCorpus } from './corpora.ts';
import { markdownTable } from './markdown-table.ts';
import { gortex, peer, type Contender } from './timing/contenders.ts';

const defaultCorpora = ['three', 'effect', 'django', 'grpc-go', 'tokio', 'jdk', 'go-std'];

/** Seconds, peak MiB and store MB. */
type Figures = number[];
const decimals = [2, 0, 1];

/** Each run gets its own copy of the corpus, since peers keep their index inside it. */
async function runOnce(contender: Contender, original: string): Promise<Figures> {
  const scratch = createFolder();
  const corpus = join(scratch, basename(original));
  const home = join(scratch, 'home');
  cpSync(original, corpus, { recursive: true, verbatimSymlinks: true });
  mkdirSync(home);
  const bytesBefore = folderBytes(scratch);
  const { seconds, peakMiB } = await contender.index(corpus, home);
  const storeMB = (folderBytes(scratch) - bytesBefore) / 1e6;
  rmSync(scratch, { recursive: true });
  return [seconds, peakMiB, storeMB];
}

function folderBytes(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => lstatSync(join(folder, path)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

function medians(runs: readonly Figures[]): Figures {
  return decimals.map((_, column) => {
    const sorted = runs.map((run) => run[column]!).sort((left, right) => left - right);
    return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
  });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpora: corporaOption,
    peer: { type: 'string', multiple: true, default: [] },
    runs: { type: 'string', default: '3' },
  },
});
const runCount = Number(values.runs);
if (!Number.isInteger(runCount) || runCount < 1) throw new Error('--runs takes a positive integer');
const contenders = [gortex, ...values.peer.map(peer)];

const rows = [['corpus', 'tool', 'seconds', 'peak MiB', 'store MB']];
for (const name of positionals.length > 0 ? positionals : defaultCorpora) {
  const [corpus] = getCorpus(name, values.corpora);
  const runs = contenders.map((): Figures[] => []);
  for (let round = 1; round <= runCount; round++) {
    console.error(`${name}, run ${round} of ${runCount}`);
    for (const [index, each] of contenders.entries())
      runs[index]!.push(await runOnce(each, corpus!));
  }
  const results = runs.map(medians);
  for (const [index, figures] of results.entries()) {
    const cells = figures.map((figure, column) => {
      const ratio = index === 0 ? '' : ` (${(figure / results[0]![column]!).toFixed(2)}x)`;
      return figure.toFixed(decimals[column]) + ratio;
    });
    rows.push([name, contenders[index]!.name, ...cells]);
  }
}
console.log(markdownTable(rows));
console.log(`\nMedians of ${runCount}; a ratio is the peer's figure over gortex's.`);
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
);
