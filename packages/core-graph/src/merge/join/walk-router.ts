import { addToGroup } from '../../group-by.ts';
import type { Join, WalkRequest } from '../../reader/requests.ts';
import type { ContractLink } from '../../records/contract.ts';
import { rankOf, trailIdentity, VisitSet } from '../../records/frontier.ts';
import type { Binding, Frontier, Gate, TrailVisit, Visit } from '../../records/frontier.ts';
import type { Seat } from '../fleet.ts';
import type { PackageMap } from './package-map.ts';
import type { TrailJoin } from './trail-join.ts';

/** Something that a member reported, or that came with the request, which has no reporter. */
export interface Report<Fact> {
  readonly fact: Fact;
  readonly from: Seat | undefined;
}

export interface Reports {
  readonly visits: readonly Report<Visit>[];
  readonly trails: readonly Report<TrailVisit>[];
  /** The verdicts on what each member took its trails to be, where it was wrong. */
  readonly corrections: ReadonlyMap<Seat, ReadonlyMap<string, Binding>>;
}

/** Works out what each member has to be told to do its part of a walk. */
export class WalkRouter {
  readonly #request: WalkRequest;
  readonly #packages: PackageMap;
  readonly #trails: TrailJoin;
  readonly #givenGates: ReadonlyMap<string, Gate>;
  readonly #givenBindings = new Map<Seat, Binding[]>();
  readonly #links = new Map<Seat, ContractLink[]>();
  readonly #gates = new Map<string, ReadonlyMap<Seat, string[]>>();

  constructor(request: WalkRequest, packages: PackageMap, trails: TrailJoin) {
    this.#request = request;
    this.#packages = packages;
    this.#trails = trails;
    this.#givenGates = new Map(request.join.gates.map((gate) => [gate.repoId, gate]));
    for (const link of request.join.links) {
      const seat = packages.holdings.get(link.repoId)?.seat;
      if (seat) addToGroup(this.#links, seat, link);
    }
    for (const binding of request.frontier.bindings) {
      for (const seat of this.#consumingSeats(binding.trail.package))
        addToGroup(this.#givenBindings, seat, binding);
    }
  }

  /** The part of each member that has one. No member is told what it reported itself. */
  route(reports: Reports): Map<Seat, { frontier: Frontier; join: Join }> {
    const visits = this.#routeVisits(this.#withoutEntered(reports.visits));
    const trails = this.#routeTrails(reports.trails);
    const gates = this.#routeGates(reports.visits);
    const seats = new Set([...visits.keys(), ...trails.keys(), ...this.#links.keys()]);
    const parts = [...seats].map((seat) => {
      const frontier = {
        visits: new VisitSet(visits.get(seat)).values(),
        trails: trails.get(seat) ?? [],
        bindings: [
          ...(this.#givenBindings.get(seat) ?? []),
          ...(reports.corrections.get(seat)?.values() ?? []),
        ],
      };
      return [seat, { frontier, join: this.#joinFor(seat, gates.get(seat) ?? []) }] as const;
    });
    return new Map(parts);
  }

  #joinFor(seat: Seat, gates: readonly Gate[]): Join {
    const { join } = this.#request;
    const given = join.exposed.filter(
      (repoId) => this.#packages.holdings.get(repoId)?.seat === seat,
    );
    const exposed = [...new Set([...given, ...this.#packages.exposedAt(seat)])];
    return {
      acrossDaemons: join.acrossDaemons,
      contested: this.#trails.contestedAt(seat),
      exposed,
      gates,
      links: this.#links.get(seat) ?? [],
    };
  }

  /** Going out, a provider reports where the trails sent ahead led, and need not be told again. */
  #withoutEntered(reports: Reports['visits']): Reports['visits'] {
    if (this.#request.direction === 'incoming') return reports;
    const entered = new VisitSet(
      reports
        .filter(
          ({ fact, from }) =>
            from && from === this.#packages.holdings.get(fact.symbol.repoId)?.seat,
        )
        .map(({ fact }) => fact),
    );
    return reports.filter(({ fact }) => {
      const known = entered.get(fact.symbol);
      return !known || rankOf(fact) < rankOf(known);
    });
  }

  #routeVisits(reports: Reports['visits']): Map<Seat, Visit[]> {
    const routed = new Map<Seat, Visit[]>();
    for (const { fact, from } of reports) {
      const holder = this.#packages.holdings.get(fact.symbol.repoId)?.seat;
      for (const seat of new Set([holder, ...this.#gatesTo(fact.symbol.repoId).keys()])) {
        if (seat && seat !== from) addToGroup(routed, seat, fact);
      }
    }
    return routed;
  }

  /** Sending a trail ahead to its provider saves waiting for its binding to come back first. */
  #routeTrails(reports: Reports['trails']): Map<Seat, TrailVisit[]> {
    const routed = new Map<Seat, TrailVisit[]>();
    const distinct = new Map(
      reports.map(({ fact }) => [
        `${fact.depth} ${fact.dispatch} ${trailIdentity(fact.trail)}`,
        fact,
      ]),
    );
    for (const fact of distinct.values()) {
      const seat = this.#trails.soleProvider(fact.trail.package);
      if (seat) addToGroup(routed, seat, fact);
    }
    return routed;
  }

  #routeGates(reports: Reports['visits']): Map<Seat, Gate[]> {
    const routed = new Map<Seat, Gate[]>();
    const repoIds = new Set([
      ...this.#givenGates.keys(),
      ...reports.map(({ fact }) => fact.symbol.repoId),
    ]);
    for (const repoId of repoIds) {
      const provided = this.#packages.holdings.get(repoId)?.repo.provides.map(({ name }) => name);
      const own = new Set(provided ?? this.#givenGates.get(repoId)?.own);
      for (const [seat, packages] of this.#gatesTo(repoId)) {
        addToGroup(routed, seat, {
          repoId,
          packages,
          own: packages.filter((name) => own.has(name)),
        });
      }
    }
    return routed;
  }

  /** For each member, the packages from outside it through which it can reach a repo's symbols. */
  #gatesTo(repoId: string): ReadonlyMap<Seat, string[]> {
    const known = this.#gates.get(repoId);
    if (known) return known;
    const gates = new Map<Seat, string[]>();
    const given = new Set(this.#givenGates.get(repoId)?.packages);
    const leading =
      this.#request.direction === 'incoming' ? this.#packages.leadingTo(repoId, [...given]) : [];
    for (const packageName of leading) {
      for (const seat of this.#consumingSeats(packageName)) {
        if (given.has(packageName) || this.#packages.needsJoinAt(seat, packageName))
          addToGroup(gates, seat, packageName);
      }
    }
    this.#gates.set(repoId, gates);
    return gates;
  }

  #consumingSeats(packageName: string): Set<Seat> {
    return new Set(this.#packages.consumers(packageName).map(({ seat }) => seat));
  }
}
