import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { describeError, GortexError } from '@gortex/core-graph';
import { AuditLog, type HttpSettings, httpSettings, Monitor } from '@gortex/daemon/access';
import {
  currentBuild,
  type Home,
  knownPeers,
  loadConfig,
  networkSettings,
  openHome,
  type StartOptions,
} from '@gortex/daemon/client';
import type { Channel } from '@gortex/mcp';
import type { Fleet } from '@gortex/proxy';
import { type Address, formatAddress, parseAddress, parsePeer } from '@gortex/rpc/address';
import { hasJoined } from '@gortex/rpc/certificates';
import { Membership } from '@gortex/rpc/membership';
import type { Command } from 'commander';
import { collect } from '../collect.ts';
import { describeHttp } from '../display/access.ts';
import { addExamples } from '../display/examples.ts';
import { printNotice } from '../display/print.ts';
import { exitWithClient } from '../exit-with-client.ts';
import { addHttpOptions, withEnvironmentToken } from '../http-options.ts';
import { addNetworkOptions } from '../network-options.ts';

interface Flags extends StartOptions {
  readonly peer?: string[];
}

interface Proxy {
  readonly home: Home;
  readonly fleet: Fleet;
  readonly tls: Membership;
  readonly monitor: Monitor;
}

export function register(program: Command): void {
  const command = program
    .command('proxy')
    .description('Serve the graph of several daemons, as MCP on stdio or HTTP, or as gRPC')
    .option(
      '--peer <peer>',
      'NAME@HOST:PORT (repeatable; default: those in config.yaml, and the fleet)',
      collect,
    );
  addHttpOptions(addNetworkOptions(command)).action(runProxy);
  addExamples(command, [
    'proxy --peer alpha@10.0.0.5:7443 --peer beta@10.0.0.6:7443 --tls-dir ./gateway-tls',
    'proxy --http-addr 127.0.0.1:7411',
    'proxy --listen 0.0.0.0:7443 --edges',
  ]);
}

async function runProxy(flags: Flags): Promise<void> {
  const home = openHome();
  const config = await loadConfig(home);
  const settings = networkSettings(home, config, flags);
  // `listen` and `http.addr` in config.yaml are the daemon's addresses.
  const listen = flags.listen === undefined ? undefined : parseAddress(flags.listen);
  const http =
    flags.httpAddr === undefined ? undefined : httpSettings(config, withEnvironmentToken(flags));
  const named = (flags.peer ?? settings.peers).map(parsePeer);
  const discovers = flags.peer === undefined && settings.discover;
  if (named.length === 0 && !(discovers && (await hasJoined(settings.tlsDir)))) {
    throw new GortexError(
      'usage',
      'the proxy has no peer; name each daemon with --peer NAME@HOST:PORT, or run `gortex join`',
    );
  }
  const tls = await Membership.open({ ...settings, onProblem: onError });
  await tls.start();
  const peers = () => knownPeers(named, discovers ? tls.daemons : []);
  const monitor = new Monitor(new AuditLog(home.audit, { onError }));
  const { connectFleet } = await import('@gortex/proxy');
  const fleet = connectFleet({
    tls,
    peers: peers(),
    edges: settings.edges,
    onHealthChange: ({ name, health, detail }) =>
      printNotice(`gortex: ${name} is ${health}${detail && `: ${detail}`}`),
    onQuery: monitor.peerQueried,
  });
  tls.onDaemonsChange = () => fleet.setPeers(peers());
  const proxy = { home, fleet, tls, monitor };
  if (!listen && !http) return serveAgent(proxy, flags.tools);

  const stopped = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  const listeners = [
    listen && (await serveProxies(proxy, listen)),
    http && (await serveAgents(proxy, http)),
  ];
  await stopped;
  await Promise.all(listeners.map(async (listener) => listener?.close()));
  process.exit(0);
}

function onError(error: unknown): void {
  printNotice(`gortex: ${describeError(error)}`);
}

async function serveAgent({ fleet, monitor }: Proxy, selection: string | undefined): Promise<void> {
  const [{ serveMcp }, { readTools, selectTools }] = await Promise.all([
    import('@gortex/mcp/server'),
    import('@gortex/mcp/tools'),
  ]);
  const channel: Channel = {
    host: { reader: fleet.reader, daemons: () => fleet.statuses() },
    tools: selectTools(selection, readTools),
    onUse: (use) => monitor.toolUsed({ channel: 'stdio', who: 'local' }, use),
  };
  const { version } = currentBuild();
  const session = await serveMcp({ ...channel, version }, process.stdin, process.stdout);
  await exitWithClient(finished(process.stdin).then(session.settled));
}

async function serveAgents({ home, fleet, tls, monitor }: Proxy, settings: HttpSettings) {
  const { proxyBackend, serveHttp } = await import('@gortex/daemon/http');
  const backend = proxyBackend(fleet, () => tls.current.identity, { monitor, onError });
  const listener = await serveHttp(home, settings, backend);
  printNotice(
    `Proxy ${tls.current.identity.name} is serving ${describeHttp(listener.url, listener.tokenFile)}`,
  );
  return listener;
}

async function serveProxies({ fleet, tls, monitor }: Proxy, listen: Address) {
  const { serveGraph } = await import('@gortex/rpc');
  const { reader } = fleet;
  const listener = await serveGraph({ reader, listen, tls, onError, onCall: monitor.callServed });
  printNotice(
    `Proxy ${tls.current.identity.name} is listening on ${formatAddress(listener.address)}`,
  );
  return listener;
}
