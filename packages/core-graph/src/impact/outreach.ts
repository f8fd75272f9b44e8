import { edgeFinder } from '../queries/follow-edges.ts';
import type { EdgeFinder } from '../queries/follow-edges.ts';
import { anyRepo, maxPageSize, maxWalkDepth } from '../reader/requests.ts';
import { combineCoverage, cutShort, fullCoverage } from '../records/coverage.ts';
import type { Coverage } from '../records/coverage.ts';
import type { EdgeRecord } from '../records/edge.ts';
import { symbolIdentity } from '../records/symbol.ts';
import type { SymbolSummary } from '../records/symbol.ts';
import { nextTurnIfBusy } from '../time-slice.ts';
import { callStep, typeKinds } from '../vocabulary.ts';
import type { SiteKind } from '../vocabulary.ts';
import { classOf, isDependence } from './dependence.ts';
import type { Inquiry } from './spread.ts';

const findOverrides = edgeFinder({
  direction: 'incoming',
  kinds: ['overrides'],
  depth: maxWalkDepth,
  dispatch: false,
});

/** A symbol, and the edges that lead to it from a start. */
interface Lead {
  readonly symbol: SymbolSummary;
  readonly way: readonly EdgeRecord[];
}

/** Goes from some symbols to those that they use, a level at a time: a `Spread` in reverse. */
export class Outreach {
  coverage: Coverage = fullCoverage;
  readonly #inquiry: Inquiry;
  /** By identity. A class that is called has a second entry, which stands for its constructors. */
  readonly #ways = new Map<string, Lead['way']>();

  constructor(inquiry: Inquiry, starts: readonly SymbolSummary[]) {
    this.#inquiry = inquiry;
    for (const symbol of starts) this.#ways.set(symbolIdentity(symbol), []);
  }

  /** A shortest way from a start, if the symbol has been reached. */
  wayTo(symbol: SymbolSummary): Lead['way'] | undefined {
    const ofClass = symbol.kind === 'constructor' ? classOf(symbol) + callStep : '';
    return this.#ways.get(symbolIdentity(symbol)) ?? this.#ways.get(ofClass);
  }

  /** Follows the sites in some symbols of the level before, and gives what is new. */
  async advance(from: readonly SymbolSummary[], kinds: readonly SiteKind[]) {
    const findUses = edgeFinder({ direction: 'outgoing', kinds, depth: 1, dispatch: false });
    const used = new Map<string, Lead>();
    const called = new Map<string, Lead>();
    for (const edge of await this.#follow(findUses, from)) {
      const before = this.wayTo(edge.source);
      if (!before || !isDependence(edge)) continue;
      const lead = { symbol: edge.target, way: [...before, edge] };
      keepFirst(used, symbolIdentity(edge.target), lead);
      if (edge.kind === 'call' && !edge.contract)
        keepFirst(called, symbolIdentity(edge.target), lead);
    }
    const leads = [
      ...used,
      ...(await this.#constructions([...called.values()])),
      ...(await this.#overrides(used)),
    ];
    return leads.flatMap(([key, { symbol, way }]) =>
      keepFirst(this.#ways, key, way) ? symbol : [],
    );
  }

  /** A call of a class is one of its constructors, and a call of a constructor is one of its class. */
  async #constructions(called: readonly Lead[]): Promise<[string, Lead][]> {
    const { reader, scope, context } = this.#inquiry;
    const constructors = called.filter(({ symbol }) => symbol.kind === 'constructor');
    const byClass = new Map(constructors.toReversed().map((lead) => [classOf(lead.symbol), lead]));
    const ranges = [...byClass.values()].map(({ symbol: { repoId, path, line } }) => ({
      repoId,
      path,
      startLine: line,
      endLine: line,
    }));
    const request = { scope: anyRepo(scope), ranges, limit: maxPageSize, after: '' };
    const { rows: around } = await reader.listSymbols(request, context);
    const found = called
      .filter(({ symbol }) => typeKinds.has(symbol.kind))
      .map((lead): [string, Lead] => [classOf(lead.symbol) + callStep, lead]);
    for (const symbol of around) {
      const way = byClass.get(symbolIdentity(symbol))?.way;
      if (way) found.push([symbolIdentity(symbol), { symbol, way }]);
    }
    return found;
  }

  /** A use of a member may reach whatever overrides it. */
  async #overrides(used: ReadonlyMap<string, Lead>): Promise<Map<string, Lead>> {
    const members = Array.from(used.values(), ({ symbol }) => symbol).filter(({ qualifiedName }) =>
      qualifiedName.includes('.'),
    );
    const found = new Map<string, Lead>();
    const everyRepo = anyRepo(this.#inquiry.scope);
    for (const { source, target } of await this.#follow(findOverrides, members, everyRepo)) {
      const { way } = used.get(symbolIdentity(target)) ?? found.get(symbolIdentity(target)) ?? {};
      if (!way) continue;
      const dispatched = way.with(-1, { ...way.at(-1)!, dispatch: true });
      keepFirst(found, symbolIdentity(source), { symbol: source, way: dispatched });
    }
    return found;
  }

  async #follow(find: EdgeFinder, symbols: readonly SymbolSummary[], scope = this.#inquiry.scope) {
    const { reader, context } = this.#inquiry;
    const query = { symbols, scope, limit: maxPageSize, candidateLimit: 0, after: '' };
    await nextTurnIfBusy(context.signal);
    const { rows, more, coverage } = await find(reader, query, context);
    await nextTurnIfBusy(context.signal);
    const detail = `Only ${maxPageSize} sites were read at some step; narrow it with repo.`;
    this.coverage = combineCoverage([this.coverage, coverage, ...(more ? [cutShort(detail)] : [])]);
    return rows;
  }
}

/** Whether the key was new. */
function keepFirst<Value>(values: Map<string, Value>, key: string, value: Value): boolean {
  if (values.has(key)) return false;
  values.set(key, value);
  return true;
}
