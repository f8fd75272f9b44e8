export interface Timings {
  /** The longest that a query may take, over all its round trips. */
  readonly overallMs: number;
  /** The longest that a peer may work on one call while it still answers probes. */
  readonly peerMs: number;
  /** A peer that takes longer to say whether its catalog has changed is taken to be frozen. */
  readonly probeMs: number;
  /** From the start of one probe to the next. It is halved while the breaker is open. */
  readonly probeIntervalMs: number;
  /** From the end of one lookup of a `dns:` peer to the next. */
  readonly lookupIntervalMs: number;
  /** How long a daemon must be neither listed in DNS nor needed before it is forgotten. */
  readonly retireMs: number;
}

export const defaultTimings: Timings = {
  overallMs: 30_000,
  peerMs: 10_000,
  probeMs: 2500,
  probeIntervalMs: 1000,
  lookupIntervalMs: 2000,
  // Longer than a daemon takes to drain, during which DNS may have dropped it already.
  retireMs: 30_000,
};

/**
 * The deadline of one step: `longestMs` from now, but only a `share` of the time that the caller
 * has left, so that a partial answer can still be made and sent when the step times out.
 */
export function stepDeadline(
  longestMs: number,
  share: number,
  callerDeadlineMs = Infinity,
): number {
  const now = Date.now();
  return now + Math.floor(Math.min(longestMs, (callerDeadlineMs - now) * share));
}
