// `pnpm bench`: times gortex against its peers and its targets. README.md has the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chooseContenders, peerOptions } from '../contenders/choose-contenders.ts';
import { Indexes, keepOption } from '../contenders/indexes.ts';
import { corporaOption } from '../corpora.ts';
import { Bench } from './part.ts';
import { parts } from './parts/index.ts';
import { drawChart } from './results/chart.ts';
import { formatSection, formatSummary } from './results/report.ts';
import { emptyResults, readResults, saveResults } from './results/saved-results.ts';
import type { Results, Section } from './results/saved-results.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...peerOptions,
    corpora: corporaOption,
    keep: keepOption,
    on: { type: 'string' },
    runs: { type: 'string' },
    samples: { type: 'string' },
    seed: { type: 'string', default: '1' },
    json: { type: 'string' },
    from: { type: 'string' },
    chart: { type: 'string' },
  },
});

function positiveInteger(option: 'runs' | 'samples' | 'seed'): number | undefined {
  const text = values[option];
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option} takes a positive integer`);
  return Number(text);
}

/** A part that fails keeps the rows that it has, and does not hold up the others. */
async function runPart(name: string, bench: Bench): Promise<Section> {
  console.error(`Running ${name}`);
  const rows = [];
  try {
    for await (const row of parts[name].run(bench)) rows.push(row);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  } finally {
    await bench.close();
  }
  return { title: parts[name].title, rows };
}

async function runParts(names: readonly string[]): Promise<Results> {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(parts).join(', ')}`);
  const bench = new Bench({
    contenders: chooseContenders(values),
    indexes: new Indexes(values.keep),
    corporaFolder: values.corpora,
    corpusNames: values.on?.split(','),
    runs: positiveInteger('runs'),
    samples: positiveInteger('samples'),
    seed: positiveInteger('seed'),
  });
  // Daemons outlive the script that started them, so an interrupted run has to stop them too.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void bench.close().finally(() => process.exit(1)));

  const results = emptyResults();
  for (const name of names) {
    const section = await runPart(name, bench);
    if (section.rows.length === 0) continue;
    results.sections[name] = section;
    console.log(formatSection(section));
    if (values.json) saveResults(values.json, results);
  }
  return results;
}

function showSaved(file: string): Results {
  const results = readResults(file);
  for (const section of Object.values(results.sections)) console.log(formatSection(section));
  return results;
}

const results = values.from
  ? showSaved(values.from)
  : await runParts(positionals.length > 0 ? positionals : Object.keys(parts));
console.log(formatSummary(results));
if (values.chart) writeFileSync(values.chart, drawChart(results));
