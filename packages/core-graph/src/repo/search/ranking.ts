import { PageCollector } from '../../paging/page-collector.ts';
import type { Rows } from '../../paging/page-collector.ts';
import { sortKey } from '../../paging/sort-key.ts';
import type { PagedRequest } from '../../reader/requests.ts';
import type { SymbolRecord } from '../../records/symbol.ts';
import { exactFit, maxScore, standingScore } from '../../search/score.ts';
import { keysPerFile } from '../../store/index-rows.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import type { StoredSymbol } from '../../store/store.ts';
import type { OpenRepo } from '../open-repo.ts';

export type Scores = Map<SymbolKey, number>;

export function exactScores(repo: OpenRepo, symbols: readonly StoredSymbol[]): Scores {
  const candidates = repo.store.candidates(symbols.map(({ key }) => key));
  return new Map(
    candidates.map((symbol) => [symbol.key, exactFit + standingScore(repo.standingOf(symbol))]),
  );
}

/** A page of symbols by falling score, and then by repo, path and order in the file. */
export function rank(
  repo: OpenRepo,
  scores: Scores,
  request: PagedRequest,
  cutoff?: string,
): Rows<SymbolRecord> {
  const { id, store } = repo;
  const collector = new PageCollector<SymbolKey>(request);
  // The first page is nearly always the only one, and needs no keys for what lies below it.
  const least = request.after === '' ? nthBest(scores, request.limit + 1) : -Infinity;
  for (const [key, score] of scores) {
    if (score < least || (cutoff && sortKey(maxScore - score, id) > cutoff)) continue;
    collector.add(sortKey(maxScore - score, id, store.fileOf(key).path, key % keysPerFile), key);
  }
  const page = collector.finish((key, order) =>
    repo.record(store.symbol(key), scores.get(key)!, order),
  );
  return { ...page, total: scores.size };
}

function nthBest(scores: Scores, n: number): number {
  return Int32Array.from(scores.values()).sort().at(-n) ?? -Infinity;
}
