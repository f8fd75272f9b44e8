import { PageCollector } from '../../paging/page-collector.ts';
import type { Rows } from '../../paging/page-collector.ts';
import { keySeparator, parseSortableNumber, sortKey } from '../../paging/sort-key.ts';
import type { PagedRequest } from '../../reader/requests.ts';
import type { SymbolRecord } from '../../records/symbol.ts';
import { exactFit, maxScore, standingScore } from '../../search/score.ts';
import { keysPerFile } from '../../store/index-rows.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import type { StoredSymbol } from '../../store/store.ts';
import type { OpenRepo } from '../open-repo.ts';

export type Scores = Map<SymbolKey, number>;

/** One way to read a query. The index tells what it matches, but a score takes a symbol's row. */
export interface Reading {
  readonly keys: readonly SymbolKey[];
  /** None of its scores is higher. */
  readonly ceiling: number;
  /** Gives a score to each of its keys, unless `known` has one that it cannot beat. */
  score(known: ReadonlyMap<SymbolKey, number>): Iterable<readonly [SymbolKey, number]>;
}

export function exactReading(repo: OpenRepo, symbols: readonly StoredSymbol[]): Reading {
  const keys = symbols.map(({ key }) => key);
  return {
    keys,
    ceiling: maxScore,
    *score() {
      const uses = repo.store.usesOf(keys);
      repo.store.readFilesOf(keys);
      for (const [index, symbol] of symbols.entries())
        yield [symbol.key, exactFit + standingScore(repo.standingOf(symbol, uses[index]!))];
    },
  };
}

/**
 * A page of symbols by falling score, and then by repo, path and order in the file. A symbol has
 * the best of its scores. Readings come by falling ceiling, and one that cannot reach the page is
 * only counted.
 */
export function rank(
  repo: OpenRepo,
  readings: readonly Reading[],
  request: PagedRequest,
  cutoff?: string,
): Rows<SymbolRecord> {
  const { id, store } = repo;
  const scores: Scores = new Map();
  const previous = scoreAt(request.after);
  let least = -Infinity;
  const isInReach = (score: number) =>
    score >= least && !(cutoff && sortKey(maxScore - score, id) > cutoff);
  for (const reading of readings) {
    if (reading.keys.length === 0 || !isInReach(reading.ceiling)) continue;
    for (const [key, score] of reading.score(scores))
      if (score > (scores.get(key) ?? -Infinity)) scores.set(key, score);
    const following = [...scores.values()].filter((score) => score < previous);
    least = nthHighest(following, request.limit + 1);
  }

  const collector = new PageCollector<SymbolKey>(request);
  for (const [key, score] of scores) {
    if (score > previous || !isInReach(score)) continue;
    collector.add(sortKey(maxScore - score, id, store.fileOf(key).path, key % keysPerFile), key);
  }
  const { rows, more } = collector.finish((key, order) => ({ key, order }));
  store.readSymbols(rows.map(({ key }) => key));
  const ranked = rows.map(({ key, order }) => ({
    symbol: store.symbol(key),
    score: scores.get(key)!,
    sortKey: order,
  }));
  return { rows: repo.records(ranked), more, total: countKeys(readings) };
}

/** Of whole numbers. With too few of them, it is lower than any. */
export function nthHighest(numbers: readonly number[], n: number): number {
  return numbers.length < n ? -Infinity : Int32Array.from(numbers).sort().at(-n)!;
}

/** The score of the row that has a sort key, or above any for the start of the list. */
function scoreAt(after: string): number {
  return after === '' ? Infinity : maxScore - parseSortableNumber(after.split(keySeparator)[0]!);
}

function countKeys(readings: readonly Reading[]): number {
  const keys = new Float64Array(readings.reduce((sum, reading) => sum + reading.keys.length, 0));
  let filled = 0;
  for (const reading of readings) {
    keys.set(reading.keys, filled);
    filled += reading.keys.length;
  }
  return keys.sort().reduce((count, key, index) => count + Number(key !== keys[index - 1]), 0);
}
