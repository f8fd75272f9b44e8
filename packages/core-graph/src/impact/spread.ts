import { addToGroup } from '../group-by.ts';
import { edgeFinder, findImplementations } from '../queries/follow-edges.ts';
import type { CallContext, GraphReader } from '../reader/graph-reader.ts';
import { maxPageSize } from '../reader/requests.ts';
import type { Scope } from '../reader/requests.ts';
import { combineCoverage, coverageWith, fullCoverage } from '../records/coverage.ts';
import type { Coverage } from '../records/coverage.ts';
import type { EdgeRecord, SiteRecord } from '../records/edge.ts';
import { symbolIdentity } from '../records/symbol.ts';
import type { SymbolSummary } from '../records/symbol.ts';
import type { SiteKind } from '../vocabulary.ts';

/** Whom to ask, about which repos, and for whom. */
export interface Inquiry {
  readonly reader: GraphReader;
  readonly scope: Scope;
  readonly context: CallContext;
}

/** A symbol that a spread has come to. */
export interface Reach {
  readonly symbol: SymbolSummary;
  readonly depth: number;
  /** Its first site that leads back towards the start. A start has none. */
  readonly edge?: EdgeRecord;
}

/**
 * Goes outwards from some symbols to those that use them, a level at a time, so that the caller can
 * choose what to follow and when to stop. It keeps one shortest way back from each symbol.
 */
export class Spread {
  readonly candidates: SiteRecord[] = [];
  /** Every edge that is a contract, even from a symbol that was reached in another way. */
  readonly crossings: EdgeRecord[] = [];
  coverage: Coverage = fullCoverage;
  readonly #inquiry: Inquiry;
  readonly #reached = new Map<string, Reach>();
  /** By depth and by what an edge's target would be if it stood in for them. */
  readonly #represented = new Map<string, Reach[]>();
  readonly #implementations = new Map<string, Promise<Set<string>>>();

  constructor(inquiry: Inquiry, starts: readonly SymbolSummary[]) {
    this.#inquiry = inquiry;
    for (const symbol of starts) this.#add({ symbol, depth: 0 });
  }

  get reached(): Reach[] {
    return [...this.#reached.values()];
  }

  /** Follows the sites that name some symbols of the level before, and gives what is new. */
  async advance(
    depth: number,
    from: readonly SymbolSummary[],
    kinds: readonly SiteKind[],
  ): Promise<Reach[]> {
    if (from.length === 0) return [];
    const { reader, scope, context } = this.#inquiry;
    const find = edgeFinder({ direction: 'incoming', kinds, depth: 1, dispatch: true });
    const symbols = from.slice(0, maxPageSize);
    const answer = await find(reader, { symbols, scope, limit: maxPageSize, after: '' }, context);
    this.cover(answer.coverage);
    if (answer.more || answer.moreCandidates || symbols.length < from.length) {
      this.cutShort(`Only ${maxPageSize} sites were read at depth ${depth}; narrow it with repo.`);
    }
    for (const site of answer.candidates) this.candidates.push({ ...site, depth });
    for (const edge of answer.rows) if (edge.contract) this.crossings.push(edge);
    return this.follow(depth, answer.rows.filter(isDependence));
  }

  follow(depth: number, edges: readonly EdgeRecord[]): Reach[] {
    return edges
      .map((edge) => ({ symbol: edge.source, depth, edge }))
      .filter((reach) => this.#add(reach));
  }

  cover(coverage: Coverage): void {
    this.coverage = combineCoverage([this.coverage, coverage]);
  }

  cutShort(detail: string): void {
    this.cover(coverageWith([{ reason: 'limit', peer: '', repos: [], detail }]));
  }

  /** The chain from a symbol back to a start, both included. */
  async wayBack(reach: Reach): Promise<Reach[]> {
    if (!reach.edge) return [reach];
    const depth = reach.depth - 1;
    const previous = (await this.#origin(reach.edge, depth)) ?? {
      symbol: reach.edge.target,
      depth,
    };
    return [reach, ...(await this.wayBack(previous))];
  }

  #add(reach: Reach): boolean {
    const { symbol, depth } = reach;
    if (this.#reached.has(symbolIdentity(symbol))) return false;
    this.#reached.set(symbolIdentity(symbol), reach);
    if (symbol.qualifiedName.includes('.'))
      addToGroup(this.#represented, `${depth} ${symbol.name}`, reach);
    addToGroup(this.#represented, `${depth} ${classOf(symbol)}`, reach);
    return true;
  }

  /** The target of an edge may stand in for a symbol: as the member it overrides, or its class. */
  async #origin({ target, dispatch }: EdgeRecord, depth: number): Promise<Reach | undefined> {
    const direct = this.#reached.get(symbolIdentity(target));
    if (direct?.depth === depth) return direct;
    const possible =
      this.#represented.get(`${depth} ${dispatch ? target.name : classOf(target)}`) ?? [];
    if (!dispatch || possible.length < 2) return possible[0];
    const implementations = await this.#implementationsOf(target);
    return possible.find(({ symbol }) => implementations.has(symbolIdentity(symbol)));
  }

  #implementationsOf(member: SymbolSummary): Promise<Set<string>> {
    const { reader, scope, context } = this.#inquiry;
    const query = {
      symbols: [member],
      scope: { ...scope, repos: [], workspace: '' },
      limit: maxPageSize,
      after: '',
    };
    const found =
      this.#implementations.get(symbolIdentity(member)) ??
      findImplementations(reader, query, context).then(
        ({ rows }) => new Set(rows.map(({ source }) => symbolIdentity(source))),
      );
    this.#implementations.set(symbolIdentity(member), found);
    return found;
  }
}

/** The same for a class and each of its constructors. */
function classOf(symbol: SymbolSummary): string {
  const { kind, qualifiedName } = symbol;
  const owner =
    kind === 'constructor' ? qualifiedName.slice(0, qualifiedName.lastIndexOf('.')) : qualifiedName;
  return symbolIdentity({ ...symbol, qualifiedName: owner });
}

/** Overrides of one member do not depend on each other, and naming a file runs none of its code. */
function isDependence({ dispatch, kind, target, contract }: EdgeRecord): boolean {
  return !(dispatch && kind === 'overrides') && (target.qualifiedName !== '' || contract !== '');
}
