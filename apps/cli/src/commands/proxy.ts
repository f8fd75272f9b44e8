import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { describeError, GortexError, type GraphReader } from '@gortex/core-graph';
import {
  currentBuild,
  loadConfig,
  networkSettings,
  openHome,
  type StartOptions,
} from '@gortex/daemon/client';
import { type Address, formatAddress, parseAddress, parsePeer } from '@gortex/rpc/address';
import { loadTlsFolder, type TlsCredentials } from '@gortex/rpc/certificates';
import type { Command } from 'commander';
import { collect } from '../collect.ts';
import { addExamples } from '../display/examples.ts';
import { printNotice } from '../display/print.ts';
import { exitWithClient } from '../exit-with-client.ts';
import { addNetworkOptions } from '../network-options.ts';

interface Flags extends StartOptions {
  readonly peer?: string[];
}

export function register(program: Command): void {
  const command = program
    .command('proxy')
    .description('Serve the graph of several daemons, as MCP on stdio or with --listen as gRPC')
    .option(
      '--peer <peer>',
      'NAME@HOST:PORT (repeatable; default: the peers in config.yaml)',
      collect,
    );
  addNetworkOptions(command).action(runProxy);
  addExamples(command, [
    'proxy --peer alpha@10.0.0.5:7443 --peer beta@10.0.0.6:7443 --tls-dir ./gateway-tls',
    'proxy --listen 0.0.0.0:7443 --edges',
  ]);
}

async function runProxy(flags: Flags): Promise<void> {
  const home = openHome();
  const settings = networkSettings(home, await loadConfig(home), flags);
  // `listen` in config.yaml is the daemon's address.
  const listen = flags.listen === undefined ? undefined : parseAddress(flags.listen);
  const peers = (flags.peer ?? settings.peers).map(parsePeer);
  if (peers.length === 0) {
    throw new GortexError(
      'usage',
      'the proxy has no peer; name each daemon with --peer NAME@HOST:PORT',
    );
  }
  const tls = await loadTlsFolder(settings.tlsDir);
  const { connectFleet } = await import('@gortex/proxy');
  const { reader } = connectFleet({
    tls,
    peers,
    edges: settings.edges,
    onHealthChange: ({ name, health, detail }) =>
      printNotice(`gortex: ${name} is ${health}${detail && `: ${detail}`}`),
  });
  await (listen ? serveProxies(reader, listen, tls) : serveAgent(reader));
}

async function serveAgent(reader: GraphReader): Promise<void> {
  const [{ serveMcp }, { readTools }] = await Promise.all([
    import('@gortex/mcp/server'),
    import('@gortex/mcp/tools'),
  ]);
  const options = { host: { reader }, tools: readTools, version: currentBuild().version };
  const session = await serveMcp(options, process.stdin, process.stdout);
  await exitWithClient(finished(process.stdin).then(session.settled));
}

async function serveProxies(
  reader: GraphReader,
  listen: Address,
  tls: TlsCredentials,
): Promise<void> {
  const { serveGraph } = await import('@gortex/rpc');
  const onError = (error: unknown) => printNotice(`gortex: ${describeError(error)}`);
  const listener = await serveGraph({ reader, listen, tls, onError });
  printNotice(`Proxy ${tls.identity.name} is listening on ${formatAddress(listener.address)}`);
  await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  await listener.close();
  process.exit(0);
}
