const hourMs = 60 * 60 * 1000;
export const dayMs = 24 * hourMs;

/** A length of time, in the largest unit of which it has two. */
export function describeSpan(durationMs: number): string {
  if (durationMs >= 2 * dayMs) return `${Math.floor(durationMs / dayMs)} days`;
  if (durationMs >= 2 * hourMs) return `${Math.floor(durationMs / hourMs)} hours`;
  if (durationMs >= 120_000) return `${Math.floor(durationMs / 60_000)} minutes`;
  return `${Math.max(0, Math.floor(durationMs / 1000))} s`;
}
