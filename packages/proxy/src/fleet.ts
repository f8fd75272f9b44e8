import { createMergedReader, type GraphReader, type Member } from '@gortex/core-graph';
import { formatPeer, type PeerAddress, type TrustSource } from '@gortex/rpc';
import { createPeerMember, withFreshCatalogs } from './catalog/fresh-catalogs.ts';
import { Peer, type PeerOptions, type PeerStatus } from './peers/peer.ts';
import { defaultTimings, type Timings } from './timings.ts';

export interface FleetOptions extends Pick<PeerOptions, 'onHealthChange' | 'onQuery'> {
  readonly tls: TrustSource;
  readonly peers: readonly PeerAddress[];
  /** `federation.edges`: whether queries that start here follow edges between daemons. */
  readonly edges?: boolean | undefined;
  /** A daemon's own repos. A proxy has none. */
  readonly local?: Member | undefined;
  readonly timings?: Partial<Timings> | undefined;
}

export interface Fleet {
  /**
   * The peers, and the local repos, as one graph. A proxy may serve it on. A daemon gives it only
   * to its own agents, so that it never relays one peer's data to another.
   */
  readonly reader: GraphReader;
  /** Connects to new peers and drops missing ones. The rest keep their connections. */
  setPeers(peers: readonly PeerAddress[]): void;
  statuses(): Promise<PeerStatus[]>;
  close(): void;
}

/** Returns at once: peers connect in the background, and one that is down is a gap in coverage. */
export function connectFleet(options: FleetOptions): Fleet {
  const { tls, local, onHealthChange, onQuery, edges = false } = options;
  const timings = { ...defaultTimings, ...options.timings };
  let peers = new Map<string, Peer>();
  let members: readonly Member[] = [];

  function setPeers(addresses: readonly PeerAddress[]): void {
    const previous = peers;
    peers = new Map();
    for (const [key, address] of nameApart(addresses)) {
      peers.set(
        key,
        previous.get(key) ?? new Peer(address, { tls, timings, onHealthChange, onQuery }),
      );
    }
    for (const [key, peer] of previous) if (!peers.has(key)) peer.close();
    members = [...(local ? [local] : []), ...[...peers.values()].map(createPeerMember)];
  }

  setPeers(options.peers);
  const merge = createMergedReader({ members: () => members, edges });
  return {
    reader: withFreshCatalogs(merge, timings.overallMs),
    setPeers,
    statuses: () => Promise.all([...peers.values()].map((peer) => peer.status())),
    close: () => setPeers([]),
  };
}

/** Drops repeats. Replicas may share a certificate, and are then called by their addresses too. */
function nameApart(addresses: readonly PeerAddress[]): Map<string, PeerAddress> {
  const distinct = [...new Map(addresses.map((peer) => [formatPeer(peer), peer])).values()];
  return new Map(
    distinct.map((peer) => {
      const hasNamesake = distinct.some((other) => other !== peer && other.name === peer.name);
      const named = hasNamesake ? { ...peer, name: formatPeer(peer) } : peer;
      return [formatPeer(named), named];
    }),
  );
}
