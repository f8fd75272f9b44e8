import { setTimeout as sleep } from 'node:timers/promises';
import { createReader, describeError, GortexError, type Member } from '@gortex/core-graph';
import type { NamedPeers, PeerAddress } from '@gortex/rpc';
import type { Peer, PeerOptions, PeerStatus } from '../peers/peer.ts';
import { lookUp } from './look-up.ts';
import { Roster } from './roster.ts';

export interface FollowOptions extends Pick<PeerOptions, 'timings' | 'onHealthChange'> {
  connect(this: void, address: PeerAddress): Peer;
  /** Is called after each lookup, which may have changed {@link FollowedName.peers}. */
  onLookup(): void;
}

/** A `dns:` peer, which is looked up from the moment it is made until it is closed. */
export class FollowedName {
  /** Settles with the first lookup, or once that has taken as long as a probe may. */
  readonly started: Promise<void>;
  readonly #name: NamedPeers;
  readonly #options: FollowOptions;
  readonly #roster: Roster;
  readonly #gap: Member;
  /** Why the latest lookup gave no list. */
  #failure: string | undefined = 'no answer yet';
  #reported = '';
  #nextLookup: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(name: NamedPeers, options: FollowOptions) {
    const { connect, timings } = options;
    this.#name = name;
    this.#options = options;
    this.#roster = new Roster({ min: name.min, retireMs: timings.retireMs, connect });
    const reader = createReader(() =>
      Promise.reject(new GortexError('unavailable', this.#problem)),
    );
    this.#gap = { name: name.name, peer: true, reader };
    this.started = Promise.race([
      this.#lookUp(),
      sleep(timings.probeMs, undefined, { ref: false }),
    ]);
  }

  get peers(): Peer[] {
    return this.#roster.peers;
  }

  /** Stands for the daemons that have yet to be found, as a peer that is down. */
  get missing(): Member[] {
    return this.#roster.expected === undefined ? [] : [this.#gap];
  }

  /** The name is listed beside its daemons only while something is wrong with it. */
  get troubles(): PeerStatus[] {
    return this.#problem === '' ? [] : [this.#status];
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#nextLookup);
    this.#roster.close();
  }

  async #lookUp(): Promise<void> {
    const { timings, onHealthChange } = this.#options;
    const result = await lookUp(this.#name, timings.probeMs).catch(
      (error: NodeJS.ErrnoException) => error.code ?? describeError(error),
    );
    if (this.#isClosed) return;
    this.#failure = typeof result === 'string' ? result : undefined;
    if (typeof result !== 'string') this.#roster.follow(result);
    this.#options.onLookup();
    if (this.#problem !== this.#reported) onHealthChange?.(this.#status);
    this.#reported = this.#problem;
    this.#nextLookup = setTimeout(() => void this.#lookUp(), timings.lookupIntervalMs).unref();
  }

  get #problem(): string {
    const { peers, expected } = this.#roster;
    if (this.#failure !== undefined) {
      const outcome = peers.length > 0 ? 'its last list is in use' : 'no daemon of it is known';
      return `it does not resolve (${this.#failure}), so ${outcome}; check the name and the DNS server`;
    }
    if (expected === undefined) return '';
    return `it lists ${peers.length} of the ${expected} daemons expected; start the others, or give their number as ?min=N`;
  }

  get #status(): PeerStatus {
    const { name, host: address } = this.#name;
    const detail = this.#problem;
    const health = detail === '' ? 'up' : 'down';
    return { name, address, health, detail, latencyMs: undefined, repos: [] };
  }
}
