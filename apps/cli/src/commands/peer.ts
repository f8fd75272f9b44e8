import { DaemonClient, type PeerSummary } from '@gortex/daemon/client';
import type { Command } from 'commander';
import { addExamples } from '../display/examples.ts';
import { type JsonOption, jsonOption, printResult } from '../display/print.ts';
import { table } from '../display/table.ts';

export function register(program: Command): void {
  const peer = program.command('peer').description("Let this machine's agents read other daemons");
  peer
    .command('add')
    .description('Read from a daemon or a proxy')
    .argument('<peer>', 'NAME@HOST:PORT, HOST:PORT, or dns:HOST:PORT for each address of HOST')
    .option(...jsonOption)
    .action(async (text: string, options: JsonOption) => {
      showPeers(options, await new DaemonClient().request('addPeer', { peer: text }));
    });
  peer
    .command('remove')
    .description('Stop reading from a peer')
    .argument('<name>')
    .option(...jsonOption)
    .action(async (name: string, options: JsonOption) => {
      await new DaemonClient().request('removePeer', { name });
      printResult(options, { removed: name }, [`${name} is no longer a peer`]);
    });
  peer
    .command('list')
    .description('Show the health, latency and repos of each peer')
    .option(...jsonOption)
    .action(async (options: JsonOption) => {
      showPeers(options, await new DaemonClient().request('peers', {}));
    });
  addExamples(peer, [
    'peer add alpha@10.0.0.5:7443',
    'peer add dns:daemons.example.com:7443',
    'peer list',
    'peer remove alpha',
  ]);
}

function showPeers(options: JsonOption, peers: readonly PeerSummary[]): void {
  const rows = peers.map(({ name, address, health, latency_ms: latencyMs, repos }) => [
    name,
    address,
    health,
    latencyMs === undefined ? '-' : `${latencyMs.toFixed(1)} ms`,
    repos.join(', ') || '-',
  ]);
  const lines = [
    ...table(['PEER', 'ADDRESS', 'HEALTH', 'LATENCY', 'REPOS'], rows),
    ...peers.filter(({ detail }) => detail).map(({ name, detail }) => `${name}: ${detail}`),
  ];
  printResult(
    options,
    { peers },
    peers.length > 0 ? lines : ['There is no peer; add one with `gortex peer add`'],
  );
}
