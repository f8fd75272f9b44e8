import type { CallContext } from '@gortex/core-graph';
import type { Peer } from '../peers/peer.ts';
import type { Catalog } from './catalog-cache.ts';

interface Guess {
  readonly catalog: Catalog;
  /** As the merge passed it on, so that checking the guess cannot loop either. */
  readonly context: CallContext;
}

/** Catalogs that peers have vouched for since a tool call began. */
export type ConfirmedCatalogs = Map<Peer, Promise<Catalog>>;

/**
 * The catalogs that one query is planned on.
 *
 * A cached catalog may miss a repo that was just shared, or list one that no longer is. Checking
 * each before the query costs a round trip, so a view may guess that they still hold: every reply
 * carries the peer's current tag, which settles the guess for free.
 */
export class CatalogView {
  readonly #confirmed: ConfirmedCatalogs;
  readonly #guesses: Map<Peer, Guess> | undefined;
  #wasContradicted = false;

  constructor(confirmed: ConfirmedCatalogs, { mayGuess }: { readonly mayGuess: boolean }) {
    this.#confirmed = confirmed;
    this.#guesses = mayGuess ? new Map() : undefined;
  }

  /** Whether a reply has shown a guess to be wrong. */
  get wasContradicted(): boolean {
    return this.#wasContradicted;
  }

  catalogOf(peer: Peer, context: CallContext): Catalog | Promise<Catalog> {
    const catalog = this.#guesses && !this.#confirmed.has(peer) && peer.recentCatalog(context);
    if (!catalog) return this.#confirm(peer, context);
    if (!this.#guesses?.has(peer)) this.#guesses?.set(peer, { catalog, context });
    return catalog;
  }

  /** A reply without a tag, such as "no such repo", counts against the guess. */
  peerReplied(peer: Peer, catalogTag: string | undefined): void {
    const guess = this.#guesses?.get(peer);
    if (!guess) return;
    this.#guesses?.delete(peer);
    if (guess.catalog.catalogTag !== catalogTag) this.#wasContradicted = true;
    else this.#confirmed.set(peer, Promise.resolve(guess.catalog));
  }

  /** The answer has a gap for this peer, which asking it again would only wait for twice. */
  peerFailed(peer: Peer): void {
    this.#guesses?.delete(peer);
  }

  /** Asks the peers that the query did not reach whether the guesses about them were right. */
  async checkGuesses(): Promise<boolean> {
    const checks = [...(this.#guesses ?? [])].map(
      async ([peer, { catalog, context }]) =>
        (await this.#confirm(peer, context)).catalogTag === catalog.catalogTag,
    );
    return !(await Promise.all(checks)).includes(false);
  }

  #confirm(peer: Peer, context: CallContext): Promise<Catalog> {
    const catalog = this.#confirmed.get(peer) ?? peer.currentCatalog(context);
    this.#confirmed.set(peer, catalog);
    return catalog;
  }
}
