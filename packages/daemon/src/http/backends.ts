import type { ToolHost } from '@gortex/mcp';
import type { Holder, Vitals } from '@gortex/mcp/http';
import type { PeerStatus } from '@gortex/proxy';
import { createAgentHost } from '../access/agent-host.ts';
import { mayRead } from '../access/may-read.ts';
import type { Daemon } from '../daemon.ts';
import type { Mirror } from '../mirrors/mirror.ts';
import type { Network } from '../network/network.ts';

/** What differs between a daemon and a proxy. */
export interface HttpBackend {
  /** The most that any token can reach. */
  readonly host: ToolHost;
  isReady(): Promise<boolean>;
  vitals(holder: Holder): Promise<Omit<Vitals, 'isConfigApplied'>>;
}

/** Anyone may probe, so probes must not turn into as many calls to the peers. */
const readinessKeptMs = 1000;

/** Ready once each repo that it started with can answer, or has failed. Later ones do not count. */
export function daemonBackend(daemon: Daemon): HttpBackend {
  const initial = new WeakSet(daemon.repos.all);
  return {
    host: createAgentHost(daemon, '/'),
    isReady: async () =>
      !daemon.repos.all.some((repo) => initial.has(repo) && repo.checkout.state === 'indexing'),
    async vitals(holder) {
      const readable = daemon.repos.all.filter(({ entry }) => mayRead(holder, entry));
      return {
        repos: readable.map(({ checkout, lagMs }) => ({ state: checkout.state, lagMs })),
        mirrors: readable.flatMap(({ mirror }) => (mirror ? [mirrorVitals(mirror)] : [])),
        ...(await networkVitals(daemon.network)),
      };
    },
  };
}

/** Ready while a peer answers. */
export function proxyBackend(network: Network): HttpBackend {
  let last = { askedMs: -Infinity, isReady: Promise.resolve(false) };
  return {
    host: { reader: network.reader, daemons: () => network.peers() },
    isReady() {
      const askedMs = performance.now();
      if (askedMs - last.askedMs > readinessKeptMs) {
        last = { askedMs, isReady: network.peers().then((peers) => peers.some(isUp)) };
      }
      return last.isReady;
    },
    vitals: async () => ({ repos: [], mirrors: [], ...(await networkVitals(network)) }),
  };
}

/** A pinned mirror needs no fetch, and one that was never fetched shows as failing or indexing. */
function mirrorVitals({ tip, fetchedMs, failure }: Mirror): Vitals['mirrors'][number] {
  const hasAge = fetchedMs > 0 && !tip?.isPinned;
  return { fetchAgeMs: hasAge ? Date.now() - fetchedMs : 0, isFailing: failure !== undefined };
}

async function networkVitals(network: Network): Promise<Pick<Vitals, 'peers' | 'certificates'>> {
  const peers = await network.peers().catch(() => []);
  const { identity } = network;
  return {
    peers: peers.map((peer) => ({ name: peer.name, isUp: isUp(peer) })),
    certificates: identity ? [{ use: 'grpc', notAfter: identity.notAfter }] : [],
  };
}

/** `indexing` counts as up, and is not told apart: the repo that it is about may be hidden. */
function isUp({ health }: PeerStatus): boolean {
  return health === 'up' || health === 'indexing';
}
