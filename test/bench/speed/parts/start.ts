import type { Workspace } from '../../contenders/workspace.ts';
import type { Part } from '../part.ts';
import { sampleNames } from '../questions/sample-names.ts';
import { byContender, elapsedMs, medianOfTurns } from '../turns.ts';

export const start: Part = {
  title: "Short-lived processes, with gortex's daemon running",
  async *run(bench) {
    const { runs = 11, seed } = bench.options;
    for await (const corpus of bench.corpora('django', 'jdk')) {
      const [name] = sampleNames(corpus.folder, 1, seed);
      const workspaces = await bench.workspaces(corpus);
      // The first round, which is not counted, starts the daemon.
      const measures = {
        'CLI search, ms': (workspace: Workspace) => elapsedMs(() => search(workspace, name)),
        'spawn to tools/list, ms': listTools,
      };
      for (const [measure, time] of Object.entries(measures)) {
        const values = await medianOfTurns(runs, byContender(workspaces, time));
        yield { subject: corpus.name, measure, values, targets: { codegraph: 2 } };
      }
    }
  },
};

async function search(workspace: Workspace, name: string): Promise<void> {
  const output = await workspace.run(workspace.contender.search(name));
  if (!/\.\w+:\d+/.test(output))
    throw new Error(`${workspace.contender.name} gave no place for ${name}: ${output}`);
}

async function listTools(workspace: Workspace): Promise<number> {
  const startMs = performance.now();
  const { client } = await workspace.connect();
  try {
    await client.listTools();
    return performance.now() - startMs;
  } finally {
    await client.close();
  }
}
