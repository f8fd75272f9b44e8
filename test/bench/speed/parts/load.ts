import { setTimeout as sleep } from 'node:timers/promises';
import { createHome } from '../../../support/index.ts';
import { startInForeground } from '../../fan-out/foreground-daemon.ts';
import { percentile } from '../../percentile.ts';
import type { Part } from '../part.ts';
import { sampleNames } from '../questions/sample-names.ts';
import { findHubs } from '../questions/tool-calls.ts';
import { elapsedMs } from '../turns.ts';

/** Searches are sent on time whether or not the last has come back, so a stall counts in full. */
const intervalMs = 10;
const leastSearches = 200;
const limitMs = 50;

export const load: Part = {
  title: 'Search while the same daemon is busy',
  async *run(bench) {
    for await (const { name: subject, folder } of bench.corpora('jdk')) {
      const home = createHome(bench);
      await startInForeground(home);
      await home.succeed(['track', folder]);
      const [searcher, other] = [await home.agent(), await home.agent()];
      const names = sampleNames(folder, 2000, bench.options.seed);
      let asked = 0;
      const search = () =>
        searcher.text('search_symbols', { query: names[asked++ % names.length], repo: subject });
      for (let warmUp = 0; warmUp < leastSearches; warmUp++) await search();

      async function measure(name: string, work: () => Promise<unknown>) {
        const { times, note } = await searchDuring(work, search);
        const values = { gortex: percentile(times, 0.99), limit: limitMs };
        return { subject, measure: `p99 ${name}, ms`, values, targets: { limit: 1 }, note };
      }
      const during = (tool: string, args: object, variant = '') =>
        measure(`during ${tool}${variant}`, () => other.text(tool, args));

      yield await measure('with nothing else', () => sleep(intervalMs * leastSearches));
      yield await during('overview', { repo: subject }, ', the first');
      const { called, used } = await findHubs(other, subject);
      yield await during('get_impact', { id: used.id }, ` of ${used.name}`);
      yield await during('get_callers', { id: called.id, depth: 5 }, ` of ${called.name}, depth 5`);
      yield await during('find_usages', { id: used.id }, ` of ${used.name}`);
      const [from] = (await other.json('search_symbols', { query: names[0] })).results;
      yield await during('find_path', { from: from.id, to: called.id });
      yield await during('search_symbols', { query: 'get' }, ' for get');
      yield await during('explore', { task: 'How is a value read from a file and then checked?' });
      yield await during(
        'search_text',
        { query: String.raw`\w+\s*=\s*\w+\(`, regex: true },
        ', a regex',
      );
      for (const format of ['calls', 'graphml']) {
        const command = ['export', '--format', format, '--out', '/dev/null'];
        yield await measure(`during export of ${format}`, () => home.succeed(command));
      }
      const second = bench.corpus(subject === 'go-std' ? 'jdk' : 'go-std');
      yield await measure(`while ${second.name} is indexed`, () =>
        home.succeed(['track', second.folder]),
      );
    }
  },
};

/** Repeats the work until enough searches have been sent. */
async function searchDuring(work: () => Promise<unknown>, search: () => Promise<unknown>) {
  const searches: Promise<number>[] = [];
  const timer = setInterval(() => searches.push(elapsedMs(search)), intervalMs);
  const workMs: number[] = [];
  try {
    while (searches.length < leastSearches) workMs.push(await elapsedMs(work));
  } finally {
    clearInterval(timer);
  }
  const times = await Promise.all(searches);
  const [median, longest] = [0.5, 1].map((fraction) => percentile(times, fraction).toFixed(1));
  const note = `median ${median}, longest ${longest}; the work took ${workMs[0].toFixed(0)} ms`;
  return { times, note };
}
