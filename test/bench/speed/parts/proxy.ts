import { createOrganisation } from '../../../federation/organisation.ts';
import { daemonCount, queriesOfEachKind, startDaemons } from '../../fan-out/generated-fleet.ts';
import { bareFanOut, proxyReader, proxyThroughMcp } from '../../fan-out/searchers.ts';
import type { Searcher } from '../../fan-out/searchers.ts';
import type { Part } from '../part.ts';
import { elapsedMs, mapValues, medianOfTurns } from '../turns.ts';

const bare = 'bare gRPC';
const manyClients = 32;
const searchesInRound = 640;

export const proxy: Part = {
  title: `Search through a proxy over ${daemonCount} daemons, against a bare gRPC fan-out`,
  async *run(bench) {
    const organisation = await createOrganisation();
    bench.teardown(() => organisation.close());
    const daemons = await startDaemons(organisation, 1);
    const gateway = await organisation.addProxyHost('gateway');
    const searchers = {
      [bare]: await bareFanOut(bench, daemons, Object.values(queriesOfEachKind).flat()),
      reader: await proxyReader(bench, daemons, gateway),
      mcp: await proxyThroughMcp(daemons, gateway),
    };
    for (const clients of [manyClients, 1]) {
      for (const [subject, queries] of Object.entries(queriesOfEachKind)) {
        const { reader, mcp, ...floor } = await medianOfTurns(
          bench.options.runs ?? 7,
          mapValues(searchers, (search) => () => searchesASecond(search, queries, clients)),
        );
        const measure = `searches a second, ${clients} at a time`;
        const targets = clients === manyClients ? { [bare]: 2 / 3 } : undefined;
        const row = { subject, targets, isMoreBetter: true };
        yield { ...row, measure, values: { gortex: reader, ...floor } };
        yield { ...row, measure: `${measure}, through MCP`, values: { gortex: mcp, ...floor } };
      }
    }
  },
};

async function searchesASecond(search: Searcher, queries: string[], clients: number) {
  const count = clients === 1 ? searchesInRound / 8 : searchesInRound;
  let asked = 0;
  async function keepAsking(): Promise<void> {
    while (asked < count) {
      const query = queries[asked++ % queries.length];
      if (!(await search(query))) throw new Error(`The answer for ${query} was partial`);
    }
  }
  const ms = await elapsedMs(() => Promise.all(Array.from({ length: clients }, keepAsking)));
  return (1000 * count) / ms;
}
