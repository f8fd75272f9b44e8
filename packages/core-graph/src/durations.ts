const hourMs = 60 * 60 * 1000;
export const dayMs = 24 * hourMs;

const unitsMs: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: hourMs, d: dayMs };

export const durationPattern = /^(\d{1,7})([smhd])$/;

/** Reads a duration such as `90s`, `15m`, `12h` or `7d`, as milliseconds. Other text gives NaN. */
export function parseDuration(text: string): number {
  const [, count, unit = ''] = durationPattern.exec(text) ?? [];
  return Number(count) * (unitsMs[unit] ?? Number.NaN);
}

export function isDurationWithin(text: string, shortest: string, longest: string): boolean {
  const durationMs = parseDuration(text);
  return durationMs >= parseDuration(shortest) && durationMs <= parseDuration(longest);
}

/** A length of time, in the largest unit of which it has two. */
export function describeSpan(durationMs: number): string {
  if (durationMs >= 2 * dayMs) return `${Math.floor(durationMs / dayMs)} days`;
  if (durationMs >= 2 * hourMs) return `${Math.floor(durationMs / hourMs)} hours`;
  if (durationMs >= 120_000) return `${Math.floor(durationMs / 60_000)} minutes`;
  return `${Math.max(0, Math.floor(durationMs / 1000))} s`;
}
