import { addToGroup, groupBy } from '../group-by.ts';
import { compareText } from '../paging/sort-key.ts';
import type { ContractUse } from '../records/contract.ts';
import type { RepoRecord } from '../records/repo.ts';
import { leadingVersions } from '../records/versions.ts';
import { isDynamic, kindOf, parseRoute, pathParameter, restOfPath } from './contract-id.ts';
import type { ContractRole } from './contract-id.ts';
import { likeliestGrpcIds, parseGrpcId } from './grpc-id.ts';
import type { GrpcName } from './grpc-id.ts';
import { RouteTree } from './route-tree.ts';
import { topicsFitting } from './topic-wildcards.ts';

/** One repo's use of a contract, under the id that the repo has for it. */
export interface Party extends ContractUse {
  readonly repo: RepoRecord;
}

/**
 * - `linked`: it has providers and consumers.
 * - `ambiguous`: its consumers cannot be tied to one provider, so it links nothing.
 * - `unconsumed`, `unprovided`: it has only one side, as far as the catalog shows.
 * - `declared`: it is in schema files only.
 * - `dynamic`: it stands for every name of its kind that could not be worked out.
 */
export type ContractStatus =
  | 'linked'
  | 'ambiguous'
  | 'unconsumed'
  | 'unprovided'
  | 'declared'
  | 'dynamic';

export interface Contract {
  readonly id: string;
  readonly status: ContractStatus;
  readonly parties: readonly Party[];
}

export function partiesIn({ parties }: Pick<Contract, 'parties'>, role: ContractRole): Party[] {
  return parties.filter((party) => party.role === role);
}

const maps = new WeakMap<readonly RepoRecord[], ContractMap>();

/** Takes a catalog's checkouts, of which the first of each repo counts. */
export function contractMapOf(checkouts: readonly RepoRecord[]): ContractMap {
  let map = maps.get(checkouts);
  if (!map) maps.set(checkouts, (map = new ContractMap(checkouts)));
  return map;
}

/** Joins the contracts that a catalog lists. It needs no query, and placement cannot change it. */
class ContractMap {
  /** By id. */
  readonly contracts: readonly Contract[];
  /** The versions whose handlers are left out, since another version of their repo has the say. */
  readonly passedOver: readonly RepoRecord[];
  readonly #byUse = new Map<string, Contract>();

  constructor(checkouts: readonly RepoRecord[]) {
    const repos = [...groupBy(checkouts, ({ repoId }) => repoId).values()].map(([repo]) => repo!);
    const leaders = new Set(leadingVersions(repos, (repo) => repo));
    this.passedOver = repos.filter(
      (repo) => !leaders.has(repo) && !repo.contracts.every(isConsumer),
    );
    const parties = repos.flatMap((repo) =>
      repo.contracts
        .filter((use) => leaders.has(repo) || isConsumer(use))
        .map((use) => ({ ...use, repo })),
    );
    const meaningsOf = createMatcher(parties);
    const grouped = new Map<string, Party[]>();
    const undecided = new Set<string>();
    const possible = new Set<string>();
    for (const party of parties) {
      const meanings = meaningsOf(party)?.map(listedId);
      if (!meanings) continue;
      const own = listedId(party.id);
      addToGroup(grouped, meanings.length === 1 ? meanings[0]! : own, party);
      if (meanings.length < 2) continue;
      undecided.add(own);
      for (const id of meanings) possible.add(id);
    }
    this.contracts = [...grouped]
      .sort(([a], [b]) => compareText(a, b))
      .map(([id, members]) => {
        const status = undecided.has(id) ? 'ambiguous' : statusOf(id, members, possible.has(id));
        return { id, status, parties: members };
      });
    for (const contract of this.contracts) {
      for (const { role, id } of contract.parties) this.#byUse.set(`${role} ${id}`, contract);
    }
  }

  /** The contract that an id means when a repo has it in this role. */
  find(role: ContractRole, id: string): Contract | undefined {
    return this.#byUse.get(`${role} ${id}`);
  }
}

function isConsumer({ role }: ContractUse): boolean {
  return role === 'consumer';
}

/** Without what a repo's own id holds only for matching. */
function listedId(id: string): string {
  return parseGrpcId(id)?.id ?? id.replace(restOfPath, pathParameter);
}

/**
 * Gives the ids that a party's own may stand for: full gRPC ids, the routes of a request, and the
 * topics of a wildcard. It gives undefined for a method that only looked like a handler, as its
 * service's declaration shows.
 */
function createMatcher(parties: readonly Party[]): (party: Party) => string[] | undefined {
  const rpcs = new Map<string, GrpcName[]>();
  const declared = new Map<string, GrpcName[]>();
  const routes = { provider: new RouteTree(), declaration: new RouteTree() };
  const topics = new Set<string>();
  for (const { id, role } of parties) {
    if (role === 'provider' && kindOf(id) === 'topic' && !isDynamic(id)) topics.add(id);
    const name = parseGrpcId(id);
    if (name && name.importPath === undefined) addToGroup(rpcs, name.key, name);
    if (name && role === 'declaration') addToGroup(declared, name.serviceKey, name);
    if (role !== 'consumer') routes[role].add(id);
  }
  return ({ id, role }) => {
    const name = parseGrpcId(id);
    if (name?.importPath !== undefined) {
      const ids = likeliestGrpcIds(name.importPath, rpcs.get(name.key) ?? []);
      const siblings = likeliestGrpcIds(name.importPath, declared.get(name.serviceKey) ?? []);
      return role === 'provider' && ids.length === 0 && siblings.length > 0 ? undefined : ids;
    }
    if (role === 'consumer' && kindOf(id) === 'topic') return topicsFitting(id, topics);
    const request = role === 'consumer' ? parseRoute(id) : undefined;
    const provided = request ? routes.provider.find(request) : [];
    return request && provided.length === 0 ? routes.declaration.find(request) : provided;
  };
}

/** `mayHaveMore` says that an undecided party could be the side that it lacks. */
function statusOf(id: string, parties: readonly Party[], mayHaveMore: boolean): ContractStatus {
  if (isDynamic(id)) return 'dynamic';
  const handlers = partiesIn({ parties }, 'provider').reduce((sum, { count }) => sum + count, 0);
  const isConsumed = parties.some(isConsumer);
  // An RPC or a topic is one thing however many provide it. A route's name is anyone's to take.
  if (handlers > 1 && ['http', 'graphql'].includes(kindOf(id))) return 'ambiguous';
  if (handlers > 0 && isConsumed) return 'linked';
  if (handlers === 0 && !isConsumed) return 'declared';
  if (mayHaveMore) return 'ambiguous';
  return isConsumed ? 'unprovided' : 'unconsumed';
}
