import type { GortexError } from '@gortex/core-graph';

const timeoutsToOpen = 3;

/**
 * While it is open, calls to a peer fail at once. Only probes close it, so no query ever waits to
 * find out whether the peer is back.
 */
export class CircuitBreaker {
  /** Why it is open. */
  failure: GortexError | undefined;
  readonly #restMs: number;
  #timeouts = 0;
  #restsUntilMs = 0;

  /** `restMs` is how long a peer that answers probes, but no queries, is left alone. */
  constructor(restMs: number) {
    this.#restMs = restMs;
  }

  probeFailed(error: GortexError): void {
    this.failure = error;
  }

  probeSucceeded(): void {
    if (Date.now() >= this.#restsUntilMs) this.failure = undefined;
  }

  queryTimedOut(error: GortexError): void {
    if (++this.#timeouts < timeoutsToOpen) return;
    this.#timeouts = 0;
    this.#restsUntilMs = Date.now() + this.#restMs;
    this.failure = error;
  }

  querySucceeded(): void {
    this.#timeouts = 0;
  }
}
