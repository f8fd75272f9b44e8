import { PageCollector } from '../paging/page-collector.ts';
import type { Rows } from '../paging/page-collector.ts';
import { sortKey } from '../paging/sort-key.ts';
import type { CallContext } from '../reader/graph-reader.ts';
import type {
  FindSymbolsRequest,
  ListSymbolsRequest,
  PagedRequest,
  SearchSymbolsRequest,
  SymbolPage,
} from '../reader/requests.ts';
import { coverageWith } from '../records/coverage.ts';
import type { SymbolRecord } from '../records/symbol.ts';
import { exactFit, maxScore, NameQuery, standingScore } from '../search/score.ts';
import type { SymbolKey } from '../store/index-rows.ts';
import { kindAt } from '../store/store.ts';
import type { StoredSymbol, SymbolCandidate } from '../store/store.ts';
import { symbolKinds } from '../vocabulary.ts';
import { lastName, matchName } from './match-name.ts';
import type { OpenRepo } from './open-repo.ts';

const maxCandidates = 100_000;

export async function findSymbols(
  repo: OpenRepo,
  request: FindSymbolsRequest,
  { signal }: CallContext,
): Promise<SymbolPage> {
  const ranking = new Ranking(repo, request);
  for (const symbol of matchName(repo, request.name)) ranking.add(withUses(repo, symbol), exactFit);
  const page = ranking.finish();
  const foundById = page.total > 0 && request.name.startsWith('/');
  const gaps = foundById ? [] : await repo.unparsed.mentioning([lastName(request.name)], signal);
  return { ...page, coverage: coverageWith(gaps) };
}

export async function searchSymbols(
  repo: OpenRepo,
  request: SearchSymbolsRequest,
  { signal }: CallContext,
): Promise<SymbolPage> {
  const query = new NameQuery(request.query);
  const ranking = new Ranking(repo, request);
  const wanted = filterOf(repo, request);
  const exact = matchName(repo, request.query).filter(wanted);
  for (const symbol of exact) ranking.add(withUses(repo, symbol), exactFit);

  const ranked = new Set(exact.map(({ key }) => key));
  const candidates =
    query.words.length > 0 ? repo.store.symbolsMatching(query.ftsExpression, maxCandidates) : [];
  for (const symbol of candidates) {
    const fit = wanted(symbol) && !ranked.has(symbol.key) ? query.fit(symbol) : 0;
    if (fit > 0) ranking.add(symbol, fit);
  }

  const page = ranking.finish();
  const gaps = await repo.unparsed.mentioning([lastName(request.query)], signal);
  if (candidates.length === maxCandidates) {
    gaps.push(repo.gap('limit', `Only ${maxCandidates} matches were ranked; use a longer query.`));
  }
  return { ...page, coverage: coverageWith(gaps) };
}

export function listSymbols(repo: OpenRepo, request: ListSymbolsRequest): SymbolPage {
  const ranges = request.ranges.filter(({ repoId }) => repoId === repo.id);
  const collector = new PageCollector<StoredSymbol>(request);
  const listed = new Set<SymbolKey>();
  for (const { path, startLine, endLine } of ranges) {
    const file = repo.store.fileAt(path);
    if (!file) continue;
    for (const symbol of repo.store.symbolsOverlapping(
      file,
      startLine,
      endLine || Number.MAX_SAFE_INTEGER,
    )) {
      if (listed.has(symbol.key)) continue;
      listed.add(symbol.key);
      collector.add(
        sortKey(repo.id, path, symbol.line, symbol.column, symbol.qualifiedName),
        symbol,
      );
    }
  }
  return {
    ...collector.finish((symbol, key) => repo.record(symbol, 0, key)),
    coverage: coverageWith(repo.unparsed.among(new Set(ranges.map(({ path }) => path)))),
  };
}

function filterOf({ store }: OpenRepo, { kinds, language }: SearchSymbolsRequest) {
  return ({ key, kind }: Pick<StoredSymbol, 'key' | 'kind'>): boolean =>
    (kinds.length === 0 || kinds.includes(kindAt(symbolKinds, kind))) &&
    (language === '' || store.fileOf(key).language === language);
}

function withUses(repo: OpenRepo, symbol: StoredSymbol): SymbolCandidate {
  return { ...symbol, uses: repo.store.useCount(symbol.key) };
}

/** Symbols by falling score, and then by id. */
class Ranking {
  readonly #repo: OpenRepo;
  readonly #repoId: string;
  readonly #collector: PageCollector<{ key: SymbolKey; score: number }>;

  constructor(repo: OpenRepo, request: PagedRequest) {
    this.#repo = repo;
    this.#repoId = repo.id;
    this.#collector = new PageCollector(request);
  }

  add({ key, kind, exported, uses, qualifiedName }: SymbolCandidate, fit: number): void {
    const score =
      fit +
      standingScore({
        kind: kindAt(symbolKinds, kind),
        exported: exported === 1,
        role: this.#repo.roleOf(key),
        uses: uses ?? 0,
      });
    const { path } = this.#repo.store.fileOf(key);
    this.#collector.add(sortKey(maxScore - score, this.#repoId, path, qualifiedName), {
      key,
      score,
    });
  }

  finish(): Rows<SymbolRecord> {
    return this.#collector.finish(({ key, score }, order) =>
      this.#repo.record(this.#repo.store.symbol(key), score, order),
    );
  }
}
