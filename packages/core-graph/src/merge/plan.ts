import { GortexError } from '../gortex-error.ts';
import { groupBy } from '../group-by.ts';
import { isNarrowed } from '../reader/requests.ts';
import type { CatalogAnswer, Scope } from '../reader/requests.ts';
import { combineCoverage, coverageWith } from '../records/coverage.ts';
import type { Gap } from '../records/coverage.ts';
import { answersTo, isReachable } from './fleet.ts';
import type { Fleet, Holding, Seat } from './fleet.ts';
import { PackageMap } from './join/package-map.ts';

/** Which checkout of each repo in a scope is read, and through which member. */
export class Plan {
  readonly fleet: Fleet;
  /** By repo id. */
  readonly chosen: ReadonlyMap<string, Holding>;
  /** Peers that do not answer and whose repos are not known, so that they could hold anything. */
  readonly blindGaps: readonly Gap[];
  readonly #scope: Scope;
  readonly #inScope: readonly Holding[];
  readonly #bySeat: ReadonlyMap<Seat, readonly Holding[]>;
  readonly #scopes = new Map<Seat, Scope>();
  readonly #packages = new Map<boolean, PackageMap>();
  #catalog: CatalogAnswer | undefined;
  #searched: readonly Seat[] | undefined;

  constructor(fleet: Fleet, scope: Scope) {
    this.fleet = fleet;
    this.#scope = scope;
    const unseen = this.fleet.seats.flatMap(blindGapsOf);
    const unknown = unknownPartOf(fleet, scope);
    if (unknown && unseen.length === 0) throw new GortexError('not_found', unknown);
    this.blindGaps = scope.repos.length > 0 && !unknown ? [] : unseen;

    const repos = [...fleet.checkouts.values()].map((checkouts) =>
      usableCheckouts(checkouts, scope),
    );
    this.#inScope = repos.flat();
    this.chosen = new Map(repos.flatMap(([best]) => (best ? [[best.repo.repoId, best]] : [])));
    this.#bySeat = groupBy(this.chosen.values(), ({ seat }) => seat);
  }

  /** The members that a search goes to. A peer may have more by now than its catalog said. */
  get searched(): readonly Seat[] {
    return (this.#searched ??= this.fleet.seats.filter(
      (seat) => this.#bySeat.has(seat) || (seat.member.peer && !isNarrowed(this.#scope)),
    ));
  }

  heldBy(seat: Seat): readonly Holding[] {
    return this.#bySeat.get(seat) ?? [];
  }

  /** Whether a repo's rows are taken from this member: they are, unless another was chosen. */
  readsFrom(seat: Seat, repoId: string): boolean {
    return (this.chosen.get(repoId)?.seat ?? seat) === seat;
  }

  /** Whether some repo that is read through one of these members can be read through another. */
  hasReplicaOutside(seats: ReadonlyMap<Seat, unknown>): boolean {
    return this.#inScope.some((held) => {
      const chosen = this.chosen.get(held.repo.repoId);
      return chosen && seats.has(chosen.seat) && !seats.has(held.seat) && isReachable(held);
    });
  }

  scopeFor(seat: Seat): Scope {
    let scope = this.#scopes.get(seat);
    if (!scope) {
      const elsewhere = seat.repos.filter(({ repoId }) => !this.readsFrom(seat, repoId));
      scope = {
        ...this.#scope,
        repos: isNarrowed(this.#scope) ? this.heldBy(seat).map(({ repo }) => repo.repoId) : [],
        workspace: '',
        excluded: [...this.#scope.excluded, ...elsewhere.map(({ checkoutId }) => checkoutId)],
      };
      this.#scopes.set(seat, scope);
    }
    return scope;
  }

  /** Who provides and consumes what, among all chosen checkouts or those of this daemon. */
  packages(acrossDaemons: boolean): PackageMap {
    let packages = this.#packages.get(acrossDaemons);
    if (!packages) {
      packages = new PackageMap(
        [...this.chosen.values()].filter(({ seat }) => acrossDaemons || !seat.member.peer),
      );
      this.#packages.set(acrossDaemons, packages);
    }
    return packages;
  }

  /** A member's failure, as it bears on this scope: not at all if replicas stand in for it. */
  gapsFor(seat: Seat, failure: Gap): Gap[] {
    const repos = this.heldBy(seat).map(({ repo }) => repo.name);
    return repos.length > 0 || seat.repos.length === 0 ? [{ ...failure, repos }] : [];
  }

  get catalog(): CatalogAnswer {
    this.#catalog ??= {
      // One checkout may be in reach by several routes.
      repos: [
        ...groupBy(this.#inScope, ({ repo }) => `${repo.repoId}\0${repo.checkoutId}`).values(),
      ].flatMap(([nearest]) => nearest?.repo ?? []),
      coverage: combineCoverage([coverageWith([...this.blindGaps, ...this.#unreachableGaps()])]),
    };
    return this.#catalog;
  }

  #unreachableGaps(): Gap[] {
    return [...this.chosen.values()]
      .filter((held) => !isReachable(held))
      .flatMap(({ seat, repo, ownName }) => {
        const gaps = seat.failure
          ? [seat.failure]
          : seat.gaps.filter(({ repos }) => repos.includes(ownName));
        return gaps.map((gap) => ({ ...gap, repos: [repo.name] }));
      });
  }
}

function blindGapsOf({ failure, repos, gaps }: Seat): Gap[] {
  if (failure) return repos.length === 0 ? [failure] : [];
  return gaps.filter((gap) => gap.repos.length === 0);
}

function unknownPartOf(fleet: Fleet, { repos, workspace }: Scope): string | undefined {
  const holdings = [...fleet.checkouts.values()].flat();
  const known = new Set(holdings.map(({ repo }) => repo.repoId));
  const unknown = repos.find(
    (name) => !known.has(name) && !holdings.some((held) => answersTo(held, name)),
  );
  if (unknown !== undefined)
    return `No repo is named "${unknown}"; gortex status or gortex peer list shows them.`;
  if (workspace === '' || holdings.some(({ repo }) => repo.workspace === workspace))
    return undefined;
  return `No repo is in the workspace "${workspace}"; gortex track --workspace adds one.`;
}

/** The checkouts of one repo that a scope allows, with the one to read first. */
function usableCheckouts(checkouts: readonly Holding[], scope: Scope): Holding[] {
  const named =
    scope.repos.length === 0 ||
    checkouts.some((held) => scope.repos.some((name) => answersTo(held, name)));
  const grouped =
    scope.workspace === '' || checkouts.some(({ repo }) => repo.workspace === scope.workspace);
  if (!named || !grouped) return [];
  const isOwn = (held: Holding) => held.repo.checkoutId === scope.ownCheckout && isReachable(held);
  return checkouts
    .filter(({ repo }) => !scope.excluded.includes(repo.checkoutId))
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
}
