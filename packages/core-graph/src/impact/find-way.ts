import type { Answer } from '../reader/requests.ts';
import { fileRole } from '../search/file-role.ts';
import { symbolIdentity } from '../records/symbol.ts';
import type { SymbolSummary } from '../records/symbol.ts';
import { Spread } from './spread.ts';
import type { Inquiry, Reach } from './spread.ts';

export interface Way extends Answer {
  /** From one of the sources to one of the targets, or empty if no way is known. */
  readonly steps: readonly Reach[];
}

export interface WayQuery {
  readonly sources: readonly SymbolSummary[];
  readonly targets: readonly SymbolSummary[];
  readonly depth: number;
}

/**
 * A shortest chain of calls, callbacks and contracts. It is sought from the far end, which is the
 * direction in which calls through an interface can be followed.
 */
export async function findWay(
  inquiry: Inquiry,
  { sources, targets, depth }: WayQuery,
): Promise<Way> {
  const wanted = new Set(sources.map(symbolIdentity));
  const spread = new Spread(inquiry, targets, 0);
  // Tests are most of the callers of most things, and a way through one is no way in production.
  const viaTests = [...sources, ...targets].some(({ path }) => fileRole(path) === 'test');
  let level = spread.reached;
  for (let steps = 0; level.length > 0; steps++) {
    const found = level.find(({ symbol }) => wanted.has(symbolIdentity(symbol)));
    // What the search could not see does not make the way that it found any less real.
    if (found) {
      const gaps = spread.coverage.gaps.filter(
        ({ reason }) => reason !== 'unresolved' && reason !== 'unparsed',
      );
      return { steps: await spread.wayBack(found), coverage: { ...spread.coverage, gaps } };
    }
    if (steps === depth) {
      spread.cutShort(`Ways longer than ${depth} steps were not tried; raise depth.`);
      break;
    }
    const symbols = level
      .map(({ symbol }) => symbol)
      .filter(({ path }) => viaTests || fileRole(path) !== 'test');
    level = await spread.advance(steps + 1, symbols, ['call', 'reference']);
  }
  return { steps: [], coverage: spread.coverage };
}
