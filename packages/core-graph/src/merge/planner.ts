import { throwIfCancelled } from '../reader/check-request.ts';
import type { CallContext } from '../reader/graph-reader.ts';
import type { Member } from '../reader/member.ts';
import { everywhere } from '../reader/requests.ts';
import type { CatalogAnswer, Scope } from '../reader/requests.ts';
import { failureGap } from './failure-gap.ts';
import { Fleet } from './fleet.ts';
import type { Seat } from './fleet.ts';
import { Plan } from './plan.ts';

/** Callers with different groups see different fleets, so more than one is kept. */
const fleetsKept = 8;
const plansKept = 64;
const wholeCatalog = { scope: everywhere };

/** Reads the members' catalogs for each query, and plans again only when one has changed. */
export class Planner {
  readonly #mergeId: string;
  #recent: { readonly fleet: Fleet; readonly plans: Map<string, Plan> }[] = [];

  constructor(mergeId: string) {
    this.#mergeId = mergeId;
  }

  async plan(members: readonly Member[], scope: Scope, context: CallContext): Promise<Plan> {
    const consulted = members.filter(({ peer }) => !scope.local || !peer);
    const seats = await takeSeats(consulted, context);
    const entry = this.#recent.find(({ fleet }) => sameSeats(fleet.seats, seats)) ?? {
      fleet: new Fleet(this.#mergeId, seats),
      plans: new Map<string, Plan>(),
    };
    this.#recent = [entry, ...this.#recent.filter((other) => other !== entry)].slice(0, fleetsKept);

    const key = JSON.stringify([
      scope.repos,
      scope.workspace,
      scope.local,
      scope.ownCheckout,
      scope.excluded,
    ]);
    const plan = entry.plans.get(key) ?? new Plan(entry.fleet, scope);
    if (entry.plans.size >= plansKept) entry.plans.clear();
    entry.plans.set(key, plan);
    return plan;
  }
}

/** Makes no promise for a member that knows its catalog. */
async function takeSeats(members: readonly Member[], context: CallContext): Promise<Seat[]> {
  const taken = members.map((member) => {
    const catalog = member.reader.known?.('catalog', wholeCatalog);
    return catalog ? seatOf(member, catalog) : askForSeat(member, context);
  });
  const asked = (await Promise.all(taken.filter((seat) => seat instanceof Promise))).reverse();
  return taken.map((seat) => (seat instanceof Promise ? asked.pop()! : seat));
}

function seatOf(member: Member, { repos, coverage: { gaps } }: CatalogAnswer): Seat {
  const failure = member.peer ? gaps.find(({ peer }) => peer === member.name) : undefined;
  return { member, repos, failure, gaps };
}

async function askForSeat(member: Member, context: CallContext): Promise<Seat> {
  try {
    return seatOf(member, await member.reader.catalog(wholeCatalog, context));
  } catch (error) {
    throwIfCancelled(context);
    return { member, repos: [], failure: failureGap(member, error), gaps: [] };
  }
}

function sameSeats(known: readonly Seat[], seats: readonly Seat[]): boolean {
  return (
    known.length === seats.length && seats.every((seat, index) => sameSeat(seat, known[index]))
  );
}

function sameSeat(a: Seat, b: Seat | undefined): boolean {
  return (
    a.member.reader === b?.member.reader &&
    a.member.name === b.member.name &&
    (a.repos === b.repos || a.repos.length + b.repos.length === 0) &&
    a.failure?.detail === b.failure?.detail &&
    (a.gaps === b.gaps || JSON.stringify(a.gaps) === JSON.stringify(b.gaps))
  );
}
