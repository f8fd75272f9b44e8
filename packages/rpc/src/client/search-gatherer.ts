import type { CallContext } from '@gortex/core-graph';
import { maxSearchesInCall } from '../protocol/limits.ts';

/** The longest that a search is held back. */
const patienceMs = 4;
/** Searches that share a call share the earliest of their deadlines. */
const deadlineSlackMs = 50;

/**
 * Puts searches for one peer together, since a call costs both ends more than most searches do. One
 * that finds the peer idle leaves at once. Others wait a moment for company, or until it is idle.
 */
export class SearchGatherer<Search extends { readonly context: CallContext }> {
  readonly #send: (searches: readonly Search[]) => Promise<void>;
  #waiting: Search[][] = [];
  #callsUnderWay = 0;
  #timer: NodeJS.Timeout | undefined;

  /** `send` must not reject. */
  constructor(send: (searches: readonly Search[]) => Promise<void>) {
    this.#send = send;
  }

  add(search: Search): void {
    const company = this.#waiting.find(
      (others) => others.length < maxSearchesInCall && canShare(others[0]!.context, search.context),
    );
    if (company) company.push(search);
    else this.#waiting.push([search]);
    if (this.#callsUnderWay === 0) this.#sendWaiting();
    else this.#timer ??= setTimeout(() => this.#sendWaiting(), patienceMs);
  }

  #sendWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const searches of this.#waiting.splice(0)) {
      this.#callsUnderWay++;
      void this.#send(searches).then(() => --this.#callsUnderWay === 0 && this.#sendWaiting());
    }
  }
}

/** A call has one set of groups, so searches made for different readers never share one. */
function canShare(a: CallContext, b: CallContext): boolean {
  const isSoonAlike =
    a.deadlineMs === b.deadlineMs ||
    Math.abs((a.deadlineMs ?? Infinity) - (b.deadlineMs ?? Infinity)) <= deadlineSlackMs;
  return isSoonAlike && sameList(a.groups, b.groups) && sameList(a.via, b.via);
}

function sameList(a: readonly string[] | undefined, b: readonly string[] | undefined): boolean {
  return a?.length === b?.length && (a ?? []).every((item, index) => item === b?.[index]);
}
