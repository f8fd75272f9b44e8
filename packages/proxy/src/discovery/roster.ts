import { isIP } from 'node:net';
import type { PeerAddress } from '@gortex/rpc';
import type { Peer } from '../peers/peer.ts';
import type { Listed } from './look-up.ts';

export interface RosterOptions {
  /** How many daemons there are, if the operator has said. */
  readonly min: number | undefined;
  readonly retireMs: number;
  connect(address: PeerAddress): Peer;
}

interface Entry {
  readonly peer: Peer;
  /** How many the name listed when it first listed this one. */
  readonly among: number;
  /** Since when it has been neither listed nor needed. */
  spareSinceMs?: number | undefined;
}

/**
 * The daemons of one name. DNS drops a dead daemon just as it drops a retired one, so one that is
 * no longer listed stays, as a gap if it is down, until it is known that no answer will miss it.
 */
export class Roster {
  readonly #options: RosterOptions;
  readonly #entries = new Map<string, Entry>();
  /** How many must have answered before the roster can be taken for whole. Then it is 0. */
  #awaited: number;

  constructor(options: RosterOptions) {
    this.#options = options;
    this.#awaited = options.min ?? 1;
  }

  get peers(): Peer[] {
    return [...this.#entries.values()].map(({ peer }) => peer);
  }

  /** How many daemons there should be, while that is more than are known. */
  get expected(): number | undefined {
    return this.#entries.size < this.#awaited ? this.#awaited : undefined;
  }

  follow(listing: readonly Listed[]): void {
    for (const { key, address } of listing) {
      const known = this.#entries.get(key);
      if (!known) {
        this.#entries.set(key, { peer: this.#options.connect(address), among: listing.length });
      } else if (isIP(address.host)) {
        // A target that did not resolve this time keeps the address that it had.
        known.peer.moveTo(address.host);
      }
    }
    this.#dropDeparted(new Set(listing.map(({ key }) => key)));
    if (this.peers.filter((peer) => peer.hasAnswered).length >= this.#awaited) this.#awaited = 0;
  }

  close(): void {
    for (const peer of this.peers) peer.close();
  }

  #dropDeparted(listed: ReadonlySet<string>): void {
    const entries = [...this.#entries];
    const staying = entries.filter(([key]) => listed.has(key)).map(([, { peer }]) => peer);
    for (const [key, entry] of entries) {
      const isSpare = !listed.has(key) && isDispensable(entry.peer, staying);
      entry.spareSinceMs = isSpare ? (entry.spareSinceMs ?? Date.now()) : undefined;
      if (Date.now() - (entry.spareSinceMs ?? Infinity) < this.#options.retireMs) continue;
      // Nobody knows what it held, so another has to answer in its place.
      if (!entry.peer.hasAnswered) {
        this.#awaited = this.#options.min ?? Math.max(this.#awaited, entry.among);
      }
      this.#entries.delete(key);
      entry.peer.close();
    }
  }
}

/**
 * One that is well was taken off the list on purpose. Otherwise the rest must have all its repos.
 * A repo that they are still indexing counts, since it is a gap of its own until it is ready.
 */
function isDispensable({ lastStatus: departed }: Peer, staying: readonly Peer[]): boolean {
  if (departed.health === 'up') return true;
  const answering = staying
    .map(({ lastStatus }) => lastStatus)
    .filter(({ health }) => health === 'up' || health === 'indexing');
  const held = new Set(answering.flatMap(({ repos }) => repos.map(({ repoId }) => repoId)));
  return departed.repos.every(({ repoId }) => held.has(repoId));
}
