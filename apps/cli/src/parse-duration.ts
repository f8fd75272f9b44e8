import { InvalidArgumentError } from 'commander';

const unitsMs: Readonly<Record<string, number>> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
};

/** Reads a duration such as `90s`, `15m`, `12h` or `7d`, as milliseconds. */
export function parseDuration(text: string): number {
  const [, count, unit = ''] = /^(\d{1,7})([smhd])$/.exec(text) ?? [];
  return Number(count) * (unitsMs[unit] ?? Number.NaN);
}

/** A parser for an option whose value is a duration between two bounds. */
export function durationFrom(shortest: string, longest: string): (text: string) => number {
  return (text) => {
    const durationMs = parseDuration(text);
    if (durationMs >= parseDuration(shortest) && durationMs <= parseDuration(longest))
      return durationMs;
    throw new InvalidArgumentError(
      `Give a duration from ${shortest} to ${longest}, such as 30m or 12h.`,
    );
  };
}
