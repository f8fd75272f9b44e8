import { PageCollector } from '../../paging/page-collector.ts';
import { sortKey } from '../../paging/sort-key.ts';
import type { WalkAnswer, WalkRequest } from '../../reader/requests.ts';
import type { Standpoint } from '../../records/frontier.ts';
import { symbolIdentity } from '../../records/symbol.ts';
import type { SymbolSummary } from '../../records/symbol.ts';
import type { ContractRow } from '../../store/contract-row.ts';
import { keysPerFile } from '../../store/index-rows.ts';
import { fileIdOf } from '../../store/store.ts';
import type { StoredSite } from '../../store/store.ts';
import { siteKinds } from '../../vocabulary.ts';
import type { OpenRepo } from '../open-repo.ts';

interface Sighting {
  readonly site: StoredSite;
  readonly from: Standpoint;
}

interface Edge extends Sighting {
  readonly target: SymbolSummary;
  /** For a contract's edge: its id, and the name written at the site. */
  readonly link?: { readonly contract: string; readonly name: string };
}

/** Follows every digit, so candidates come after all edges. */
const candidateMark = '~';

/**
 * The edges and candidates that a walk finds in one repo. They must be added by rising rank. A site
 * may have several rows in the store, one for each thing it could name, so sites are told by place.
 */
export class SiteLists {
  readonly #repo: OpenRepo;
  readonly #request: WalkRequest;
  readonly #edges = new Map<string, Edge[]>();
  readonly #candidates = new Map<string, Sighting>();
  readonly #fileKeys = new Map<number, string>();

  constructor(repo: OpenRepo, request: WalkRequest) {
    this.#repo = repo;
    this.#request = request;
  }

  get size(): number {
    return this.#edges.size + this.#candidates.size;
  }

  addEdge(site: StoredSite, from: Standpoint, target: SymbolSummary): void {
    this.#add({ site, from, target });
  }

  /** A consumer counts as a call at its place. */
  addContractEdge(
    row: ContractRow,
    from: Standpoint,
    target: SymbolSummary,
    contract: string,
  ): void {
    const { symbol, line, column, name } = row;
    const kind = siteKinds.indexOf('call');
    const site = {
      id: symbol,
      source: symbol % keysPerFile,
      kind,
      name: 0,
      line,
      column,
      target: 0,
    };
    this.#add({ site, from, target, link: { contract, name } });
  }

  /** Going in, a site is one row however many of the visited symbols it may name. */
  #add(edge: Edge): void {
    const { site, target } = edge;
    const place = this.#placeOf(site);
    const known = this.#edges.get(place);
    if (!known) this.#edges.set(place, [edge]);
    else if (this.#request.direction === 'incoming') {
      if (known.every((other) => precedes(edge, other))) known[0] = edge;
    } else if (known.every((other) => symbolIdentity(other.target) !== symbolIdentity(target))) {
      known.push(edge);
    }
  }

  addCandidate(site: StoredSite, from: Standpoint): void {
    const place = this.#placeOf(site);
    if (!this.#candidates.has(place)) this.#candidates.set(place, { site, from });
  }

  finish(): Omit<WalkAnswer, 'frontier' | 'contracts' | 'coverage'> {
    const { rows, total, more } = this.#pageOfCandidates();
    return {
      ...this.#pageOfEdges(),
      candidates: rows,
      candidateTotal: total,
      moreCandidates: more,
    };
  }

  #pageOfEdges() {
    const collector = new PageCollector<Edge>(this.#request);
    for (const [place, edges] of this.#edges) {
      for (const edge of edges) {
        const tieBreak = edges.length > 1 ? symbolIdentity(edge.target) : '';
        collector.add(
          sortKey(edge.from.depth, Number(edge.from.dispatch)) + place + tieBreak,
          edge,
        );
      }
    }
    return collector.finish(({ site, from, target, link }, key) => ({
      ...this.#repo.site(site, from.depth + 1, key, link?.name),
      target,
      dispatch: from.dispatch,
      contract: link?.contract ?? '',
    }));
  }

  #pageOfCandidates() {
    const collector = new PageCollector<Sighting>(this.#request);
    for (const [place, sighting] of this.#candidates) {
      if (!this.#edges.has(place))
        collector.add(candidateMark + sortKey(sighting.from.depth) + place, sighting);
    }
    return collector.finish(({ site, from }, key) => this.#repo.site(site, from.depth + 1, key));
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

/** Chooses between two edges of one rank by their targets, so the order of visits does not matter. */
function precedes(a: Edge, b: Edge): boolean {
  const sameRank = a.from.depth === b.from.depth && a.from.dispatch === b.from.dispatch;
  return sameRank && symbolIdentity(a.target) < symbolIdentity(b.target);
}
