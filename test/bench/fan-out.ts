// Times a search over eight daemons against a bare gRPC fan-out to eight processes.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { createCallContext } from '../../packages/core-graph/src/index.ts';
import { connectFleet } from '../../packages/proxy/src/index.ts';
import { loadTlsFolder, parsePeer } from '../../packages/rpc/src/index.ts';
import { methodDefinition } from '../../packages/rpc/src/protocol/graph-service.ts';
import { connect, connectBare, search } from '../../packages/rpc/src/testing/index.ts';
import { createOrganisation, type Host } from '../federation/organisation.ts';
import {
  commonWord,
  daemonCount,
  functionsPerRepo,
  rareName,
  startDaemons,
} from './fan-out/generated-fleet.ts';
import { markdownTable } from './markdown-table.ts';
import { percentile } from './percentile.ts';

const { values: options } = parseArgs({
  options: { repos: { type: 'string', default: '1' }, runs: { type: 'string', default: '500' } },
});
const reposPerDaemon = Number(options.repos);
const runs = Number(options.runs);
const queries = [rareName, commonWord];
const requestFor = (query: string) => ({ ...search, query, limit: 20 });

const cleanUps: (() => unknown)[] = [];
const owner = { teardown: (cleanUp: () => unknown) => cleanUps.push(cleanUp) };

/** A process that sends the same replies as `daemon`, and a way to call it. */
async function startBareTwin(daemon: Host) {
  const tls = await loadTlsFolder(daemon.tlsFolder);
  const peer = parsePeer(daemon.peer);
  const { reader } = connect(owner, peer, tls);
  const pages = {};
  for (const query of queries) {
    pages[query] = await reader.searchSymbols(requestFor(query), createCallContext());
  }
  const child = fork(new URL('fan-out/bare-server.ts', import.meta.url));
  owner.teardown(() => child.kill());
  child.send({ tls, pages });
  const [port] = await once(child, 'message');
  return connectBare(owner, { ...peer, port }, tls);
}

/** Each gives whether its answer was whole. */
async function createContenders(daemons: Host[], gateway: Host) {
  const twins = await Promise.all(daemons.map(startBareTwin));
  const tls = await loadTlsFolder(gateway.tlsFolder);
  const fleet = connectFleet({ tls, peers: daemons.map(({ peer }) => parsePeer(peer)) });
  owner.teardown(() => fleet.close());
  const agent = await gateway.proxyAgent(daemons);
  const method = methodDefinition('searchSymbols');

  return {
    async 'bare gRPC'(query: string) {
      const replies = await Promise.all(twins.map((call) => call(method, requestFor(query))));
      return replies.every(({ message }) => message);
    },
    async 'gortex search'(query: string) {
      const page = await fleet.reader.searchSymbols(requestFor(query), createCallContext());
      return page.total > 0 && page.coverage.gaps.length === 0;
    },
    async 'gortex search through MCP'(query: string) {
      return /^[1-9]/.test(await agent.text('search_symbols', { query }));
    },
  };
}

/** Takes turns, so that whatever else the machine does falls on all alike. */
async function measure(contenders, query: string): Promise<string[][]> {
  const samples = new Map(Object.keys(contenders).map((name) => [name, [] as number[]]));
  // The runs before the first let the compiler warm up.
  for (let run = -runs; run < runs; run++) {
    for (const [name, times] of samples) {
      const started = performance.now();
      if (!(await contenders[name](query))) throw new Error(`${name} gave a partial answer`);
      if (run >= 0) times.push(performance.now() - started);
    }
  }
  const floor = percentile(samples.get('bare gRPC'), 0.5);
  return [...samples].map(([name, times]) => {
    const median = percentile(times, 0.5);
    const figures = [median, percentile(times, 0.95), median / floor];
    return [query, name, ...figures.map((figure) => figure.toFixed(2))];
  });
}

const organisation = await createOrganisation();
try {
  const daemons = await startDaemons(organisation, reposPerDaemon);
  const contenders = await createContenders(daemons, await organisation.addProxyHost('gateway'));
  const rows = [['query', 'contender', 'median ms', 'p95 ms', 'times bare']];
  for (const query of queries) rows.push(...(await measure(contenders, query)));
  console.log(
    `${daemonCount} daemons, ${reposPerDaemon} repos on each, ${functionsPerRepo} functions in a repo\n`,
  );
  console.log(markdownTable(rows));
} finally {
  await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  await organisation.close();
}
