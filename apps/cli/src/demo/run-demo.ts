import { readdirSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { currentBuild, resolveRoot } from '@gortex/daemon/client';
import { showIndexing } from '../display/indexing.ts';
import { printLines } from '../display/print.ts';
import { chooseSubject } from './choose-subject.ts';
import { DemoAgent } from './demo-agent.ts';
import { type DemoDaemon, DemoFleet } from './demo-fleet.ts';

const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function runDemo(paths: readonly string[], keep: boolean): Promise<void> {
  const fleet = new DemoFleet();
  const agent = new DemoAgent();
  process.once('exit', () => fleet.remove());
  const interrupted = new Promise<number>((resolve) => {
    for (const signal of stopSignals)
      process.on(signal, () => resolve(128 + constants.signals[signal]));
  });

  try {
    const code = await Promise.race([interrupted, tour(fleet, agent, paths, keep)]);
    if (code !== undefined) process.exitCode = code;
    else if (keep) await interrupted;
  } finally {
    await Promise.all([agent.close(), fleet.stop()]);
  }
  // An interrupted tour would otherwise go on, and start the daemons again.
  process.exit();
}

async function tour(fleet: DemoFleet, agent: DemoAgent, paths: readonly string[], keep: boolean) {
  const folders = paths.length > 0 ? paths : ownSource();
  const roots = [...new Set(folders.map((path) => resolveRoot(path, fleet.proxyHome, false)))];
  printLines(['Making a throwaway CA and two daemons, with mutual TLS on loopback.']);
  const peers = await fleet.start();

  for (const [position, daemon] of fleet.daemons.entries()) {
    const share = roots.filter((_, index) => index % fleet.daemons.length === position);
    printLines([
      '',
      `Daemon ${peers[position]}${share.length === 0 ? ' has no repo' : ' shares:'}`,
    ]);
    const request = { roots: share, settings: { share: true } };
    await showIndexing({}, (onProgress) => daemon.client.request('track', request, onProgress));
  }

  const server = fleet.proxyServer(peers);
  const tools = await agent.connect(server);
  printLines([
    '',
    'An MCP client connects to `gortex proxy`, which holds no code and offers:',
    tools.join(', '),
  ]);
  let search = {};
  for (const daemon of fleet.daemons.toReversed())
    search = (await askAbout(daemon, agent)) ?? search;

  if (keep) {
    const config = JSON.stringify({ mcpServers: { gortex: server } }, undefined, 2);
    printLines([
      '',
      'Paste this into your MCP client. Ctrl-C stops the demo and deletes its files.',
      ...config.split('\n'),
    ]);
    return undefined;
  }
  const stopped = fleet.daemons.at(-1)!;
  await stopped.client.stop();
  printLines(['', `With ${stopped.name} stopped, the answer says what it lacks:`]);
  await agent.show('search_text', { query: 'e', ...search, limit: 3 });
  printLines(['', 'Next: `gortex track PATH`, then add `gortex mcp` to your agent.']);
  return undefined;
}

/** Asks about the most-called definition of the daemon's first repo, and gives the query for it. */
async function askAbout({ client }: DemoDaemon, agent: DemoAgent) {
  const [repo] = (await client.request('status', { skipped: false })).repos;
  const subject = repo && (await chooseSubject(client, repo.id));
  const id = subject && (await agent.idOf(subject));
  if (!id) return undefined;
  await agent.show('search_symbols', { query: subject.name, limit: 3 });
  await agent.show('get_symbol', { id, limit: 8 });
  await agent.show('get_callers', { id, limit: 5 });
  return { query: subject.name };
}

function ownSource(): string[] {
  const folder = join(dirname(currentBuild().script), 'demo');
  return readdirSync(folder)
    .toSorted()
    .map((name) => join(folder, name));
}
