import type { PeerAddress } from '@gortex/rpc/address';

/** The peers that the operator named, and then the fleet's other daemons. */
export function knownPeers(
  named: readonly PeerAddress[],
  discovered: readonly PeerAddress[],
  ownName?: string,
): PeerAddress[] {
  const taken = new Set([ownName, ...named.map(({ certificateName }) => certificateName)]);
  return [...named, ...discovered.filter(({ name }) => !taken.has(name))];
}
