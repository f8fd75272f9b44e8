import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { gortex } from '../../contenders/choose-contenders.ts';
import { medianOf } from '../../contenders/indexes.ts';
import { percentile } from '../../percentile.ts';
import { megabytes, sourceFiles } from '../floor/source-files.ts';
import type { Part } from '../part.ts';
import { elapsedMs, takeTurns } from '../turns.ts';

const grammars = ['c', 'go', 'java', 'python', 'rust'];
const rival = 'parsing alone';

export const floor: Part = {
  title: 'Cold index, against parsing alone on all cores',
  async *run(bench) {
    const { indexes, runs = 1 } = bench.options;
    for await (const { name, folder } of bench.corpora('jdk', 'go-std')) {
      const files = await sourceFiles(folder);
      const [{ grammar, parsed }] = grammars
        .map((each) => ({ grammar: each, parsed: files.filter((file) => file.language === each) }))
        .sort((left, right) => right.parsed.length - left.parsed.length);
      if (parsed.length === 0) throw new Error(`${name} has no code in ${grammars.join(', ')}`);
      const paths = parsed.map(({ path }) => path);
      const { samples } = await takeTurns(runs, { samples: () => secondsToParse(grammar, paths) });
      const values = {
        gortex: medianOf(await indexes.builds(gortex, folder), 'seconds'),
        [rival]: percentile(samples, 0.5),
      };
      const note = `${megabytes(parsed).toFixed(1)} MB of ${grammar}`;
      yield { subject: name, measure: 'seconds', values, targets: { [rival]: 1 / 3 }, note };
    }
  },
};

/** Starting the threads is not counted, which makes the floor as low as it can be. */
async function secondsToParse(grammar: string, paths: readonly string[]): Promise<number> {
  const workerData = { grammar, paths, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const script = new URL('../floor/parse-thread.mjs', import.meta.url);
  const threads = Array.from(
    { length: availableParallelism() },
    () => new Worker(script, { workerData, execArgv: [] }),
  );
  const reports = () => Promise.all(threads.map((thread) => once(thread, 'message')));
  await reports();
  for (const thread of threads) thread.postMessage('start');
  return (await elapsedMs(reports)) / 1000;
}
