import type { Vitals } from '@gortex/mcp/http';
import type { Fleet, PeerStatus } from '@gortex/proxy';
import type { Identity } from '@gortex/rpc';
import { createAgentHost } from '../access/agent-host.ts';
import { mayRead } from '../access/may-read.ts';
import type { Daemon } from '../daemon.ts';
import type { HttpBackend } from './serve-http.ts';

/** Anyone may probe, so probes must not turn into as many calls to the peers. */
const readinessKeptMs = 1000;

/** Ready once each repo that it started with can answer, or has failed. Later ones do not count. */
export function daemonBackend(daemon: Daemon): HttpBackend {
  const initial = new WeakSet(daemon.repos.all);
  return {
    host: createAgentHost(daemon, '/'),
    monitor: daemon.monitor,
    onError: (error) => daemon.setup.log.error({ err: error }, 'serving HTTP failed'),
    isReady: async () =>
      !daemon.repos.all.some((repo) => initial.has(repo) && repo.checkout.state === 'indexing'),
    vitals: async (holder) => ({
      repos: daemon.repos.all
        .filter(({ entry }) => mayRead(holder, entry))
        .map(({ checkout, lagMs }) => ({ state: checkout.state, lagMs })),
      ...fleetVitals(await daemon.network.peers().catch(() => []), daemon.network.identity),
    }),
  };
}

/** Ready while a peer answers. */
export function proxyBackend(
  fleet: Fleet,
  identity: () => Identity,
  reporting: Pick<HttpBackend, 'monitor' | 'onError'>,
): HttpBackend {
  let last = { askedMs: -Infinity, isReady: Promise.resolve(false) };
  return {
    ...reporting,
    host: { reader: fleet.reader, daemons: () => fleet.statuses() },
    isReady() {
      const askedMs = performance.now();
      if (askedMs - last.askedMs > readinessKeptMs) {
        last = { askedMs, isReady: fleet.statuses().then((peers) => peers.some(isUp)) };
      }
      return last.isReady;
    },
    vitals: async () => ({ repos: [], ...fleetVitals(await fleet.statuses(), identity()) }),
  };
}

function fleetVitals(
  peers: readonly PeerStatus[],
  identity: Identity | undefined,
): Omit<Vitals, 'repos'> {
  return {
    peers: peers.map((peer) => ({ name: peer.name, isUp: isUp(peer) })),
    certificates: identity ? [{ use: 'grpc', notAfter: identity.notAfter }] : [],
  };
}

/** `indexing` counts as up, and is not told apart: the repo that it is about may be hidden. */
function isUp({ health }: PeerStatus): boolean {
  return health === 'up' || health === 'indexing';
}
