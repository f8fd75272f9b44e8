import type { Workspace } from '../../contenders/workspace.ts';
import type { Part } from '../part.ts';
import { knownName } from '../questions/known-name.ts';
import { againstPeers } from '../results/row.ts';
import { byContender, medianOfTurns } from '../turns.ts';

export const restart: Part = {
  title: 'Restart with nothing changed, from spawning the MCP server to its first answer',
  async *run(bench) {
    const { runs = 5, seed } = bench.options;
    for await (const corpus of bench.corpora('django', 'jdk')) {
      const workspaces = await bench.workspaces(corpus);
      const name = await knownName(workspaces, seed);
      // The first round, which is not counted, stops the daemon.
      const entrants = byContender(workspaces, (each) => firstAnswer(each, name));
      const values = await medianOfTurns(runs, entrants);
      yield { subject: corpus.name, measure: 'first answer, ms', values, targets: againstPeers(1) };
    }
  },
};

async function firstAnswer(workspace: Workspace, name: string): Promise<number> {
  const startMs = performance.now();
  const session = await workspace.connect();
  try {
    const answer = await session.ask('search', name);
    if (!answer) throw new Error(`${workspace.contender.name} did not find ${name}`);
    return performance.now() - startMs;
  } finally {
    await session.client.close();
    await workspace.stop();
  }
}
