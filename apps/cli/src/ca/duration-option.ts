import { isDurationWithin, parseDuration } from '@gortex/core-graph/durations';
import { InvalidArgumentError } from 'commander';

/** A parser for an option whose value is a duration between two bounds. */
export function durationFrom(shortest: string, longest: string): (text: string) => number {
  return (text) => {
    if (isDurationWithin(text, shortest, longest)) return parseDuration(text);
    throw new InvalidArgumentError(
      `Give a duration from ${shortest} to ${longest}, such as 30m or 12h.`,
    );
  };
}
