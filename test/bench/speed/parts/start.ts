import type { Workspace } from '../../contenders/workspace.ts';
import type { Part } from '../part.ts';
import { finds, knownName } from '../questions/known-name.ts';
import { byContender, elapsedMs, medianOfTurns } from '../turns.ts';

export const start: Part = {
  title: "Short-lived processes, with gortex's daemon running",
  async *run(bench) {
    const { runs = 11, seed } = bench.options;
    for await (const corpus of bench.corpora('django', 'jdk')) {
      const workspaces = await bench.workspaces(corpus);
      const name = await knownName(workspaces, seed);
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
  if (!(await finds(workspace, name)))
    throw new Error(`${workspace.contender.name} gave no place for ${name}`);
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
