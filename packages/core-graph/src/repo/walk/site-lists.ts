import { PageCollector } from '../../paging/page-collector.ts';
import { sortKey } from '../../paging/sort-key.ts';
import type { WalkAnswer, WalkRequest } from '../../reader/requests.ts';
import type { Standpoint } from '../../records/frontier.ts';
import { symbolIdentity } from '../../records/symbol.ts';
import type { SymbolSummary } from '../../records/symbol.ts';
import { fileIdOf } from '../../store/store.ts';
import type { StoredSite } from '../../store/store.ts';
import type { OpenRepo } from '../open-repo.ts';

interface Found {
  readonly site: StoredSite;
  readonly from: Standpoint;
  readonly target: SymbolSummary;
}

/** Follows every digit, so candidates come after all edges. */
const candidateMark = '~';

/** The edges and candidates that a walk finds in one repo. They must be added by rising rank. */
export class SiteLists {
  readonly #repo: OpenRepo;
  readonly #request: WalkRequest;
  readonly #edges = new Map<string, Found>();
  readonly #candidates = new Map<number, Omit<Found, 'target'>>();
  readonly #fileKeys = new Map<number, string>();

  constructor(repo: OpenRepo, request: WalkRequest) {
    this.#repo = repo;
    this.#request = request;
  }

  get size(): number {
    return this.#edges.size + this.#candidates.size;
  }

  /** Going in, a site is one row however many of the visited symbols it may name. */
  addEdge(site: StoredSite, from: Standpoint, target: SymbolSummary): void {
    const place = this.#placeOf(site);
    const key = this.#request.direction === 'incoming' ? place : place + symbolIdentity(target);
    const known = this.#edges.get(key);
    const replaces =
      !known ||
      (known.from.depth === from.depth &&
        known.from.dispatch === from.dispatch &&
        symbolIdentity(target) < symbolIdentity(known.target));
    if (replaces) this.#edges.set(key, { site, from, target });
  }

  addCandidate(site: StoredSite, from: Standpoint): void {
    if (!this.#candidates.has(site.id)) this.#candidates.set(site.id, { site, from });
  }

  finish(): Omit<WalkAnswer, 'frontier' | 'coverage'> {
    const edges = new PageCollector<Found>(this.#request);
    for (const [key, found] of this.#edges) {
      edges.add(sortKey(found.from.depth, Number(found.from.dispatch)) + key, found);
    }
    const doubts = new PageCollector<Omit<Found, 'target'>>(this.#request);
    for (const found of this.#candidates.values()) {
      doubts.add(candidateMark + sortKey(found.from.depth) + this.#placeOf(found.site), found);
    }
    const candidates = doubts.finish(({ site, from }, key) =>
      this.#repo.site(site, from.depth + 1, key),
    );
    return {
      ...edges.finish(({ site, from, target }, key) => ({
        ...this.#repo.site(site, from.depth + 1, key),
        target,
        dispatch: from.dispatch,
      })),
      candidates: candidates.rows,
      candidateTotal: candidates.total,
      moreCandidates: candidates.more,
    };
  }

  #placeOf({ id, line, column, kind, source }: StoredSite): string {
    let file = this.#fileKeys.get(fileIdOf(id));
    if (file === undefined) {
      file = sortKey(this.#repo.id, this.#repo.store.fileOf(id).path);
      this.#fileKeys.set(fileIdOf(id), file);
    }
    return file + sortKey(line, column, kind, source);
  }
}
