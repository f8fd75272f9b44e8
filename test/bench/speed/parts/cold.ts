import { type ColdIndex, medianOf } from '../../contenders/indexes.ts';
import type { Part } from '../part.ts';
import { againstPeers, type Row } from '../results/row.ts';
import { mapValues, takeTurns } from '../turns.ts';

const small = ['three', 'effect', 'django', 'grpc-go', 'tokio'];
const large = ['jdk', 'go-std'];
/** Those with a target for the size of their store. */
const sizeable = ['django', 'grpc-go', 'tokio', ...large];

export const cold: Part = {
  title: 'Cold index, from nothing running to every tool ready',
  async *run(bench) {
    const { contenders, indexes, runs } = bench.options;
    const times: Row[] = [];
    for await (const { name, folder } of bench.corpora(...small, ...large)) {
      const builds = await takeTurns(
        runs ?? (large.includes(name) ? 1 : 3),
        Object.fromEntries(
          contenders.map((each) => [each.name, () => indexes.build(each, folder)]),
        ),
      );
      const rows = rowsOf(name, builds);
      times.push(rows[0]);
      yield* rows;
    }
    if (times.length > 1) yield geometricMean(times);
  },
};

function rowsOf(subject: string, builds: Record<string, ColdIndex[]>): Row[] {
  const isLarge = large.includes(subject);
  const row = (measure: string, figure: keyof ColdIndex, targets: Row['targets']): Row => ({
    subject,
    measure,
    values: mapValues(builds, (runs) => medianOf(runs, figure)),
    targets,
  });
  return [
    row('seconds', 'seconds', { codegraph: isLarge ? 5 : 3, optave: 1 }),
    row('peak MiB', 'peakMiB', { codegraph: isLarge ? 2 : 1 }),
    row('store MB', 'storeMB', sizeable.includes(subject) ? againstPeers(2) : undefined),
  ];
}

function geometricMean(rows: readonly Row[]): Row {
  const mean = (tool: string) =>
    rows.reduce((product, { values }) => product * values[tool], 1) ** (1 / rows.length);
  return {
    subject: 'geometric mean',
    measure: 'seconds',
    values: mapValues(rows[0].values, (_, tool) => mean(tool)),
    targets: { optave: 2 },
  };
}
