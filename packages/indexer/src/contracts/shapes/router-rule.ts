import { itself, provides, routeIds } from '../index.ts';
import type { CallMatcher, Findings, Mount, Origin, Routers, Rule, Value } from '../index.ts';
import { methodsOf, verbIn } from './methods.ts';
import { argument, isGiven, receiver, result, type Part } from './parts.ts';
import { matchersOf, namesIn, type Table } from './table.ts';

/** A framework whose routes are added by calls on a router, or by its decorators. */
export interface RouterTable {
  readonly framework: string;
  readonly from: Origin;
  /** Methods that return the router they are called on. */
  readonly chains?: string;
  readonly mounts?: Table<MountRow | ((call: Value) => Mount | undefined)>;
  readonly routes?: Table<RouteRow | RouteReader>;
  readonly decorators?: Table<RouteRow>;
}

type RouteReader = (call: Value, routers: Routers) => Findings;

/** By default the call makes a router of its own, under its receiver and at its first argument. */
export interface MountRow {
  readonly parent?: Part;
  readonly prefix?: Part;
  readonly child?: Part;
}

/** By default the method is in the call's name, the path comes first and the handler last. */
export interface RouteRow {
  readonly method?: Part;
  /** The method where the call gives none. By default any. */
  readonly otherwise?: string;
  readonly path?: Part;
  readonly handler?: Part;
}

const firstArgument = argument(0);
/** A call with a single argument reads something, as `context.get('user')` does. */
const lastOfSeveral: Part = (call) => call.argument(1) && call.argument(-1);

export function routerRule(table: RouterTable): Rule {
  const { framework, from, chains } = table;
  return {
    framework,
    chains: chains ? namesIn(chains) : [],
    mounts: matchersOf(from, table.mounts, (row) =>
      typeof row === 'function' ? row : (call) => readMount(row, call),
    ),
    calls: [
      ...(table.decorators ? [appliedDecorators(from, table.decorators)] : []),
      ...matchersOf(from, table.routes, routeReader),
    ],
    annotations: matchersOf(
      from,
      table.decorators,
      (row, name) => (call, _, routers) => provides(idsOf(row, name, call, routers)),
    ),
  };
}

function routeReader(row: RouteRow | RouteReader, name: string): RouteReader {
  if (typeof row === 'function') return row;
  return (call, routers) => {
    const handler = (row.handler ?? lastOfSeveral)(call);
    return isGiven(handler) ? provides(idsOf(row, name, call, routers), handler) : undefined;
  };
}

/** `app.post('/a')(handler)` */
function appliedDecorators(from: Origin, decorators: Table<RouteRow>): CallMatcher<RouteReader> {
  return {
    from,
    names: [itself],
    read({ callee, arguments: handler }, routers) {
      const [, row] =
        Object.entries(decorators).find(([list]) => namesIn(list).includes(callee.name)) ?? [];
      return row && callee.isCall
        ? provides(idsOf(row, callee.name, callee, routers), handler)
        : undefined;
    },
  };
}

function readMount(row: MountRow, call: Value): Mount {
  const { parent = receiver, prefix = firstArgument, child = result } = row;
  return { parent: parent(call), prefix: prefix(call), child: child(call) };
}

function idsOf(row: RouteRow, name: string, call: Value, routers: Routers): string[] {
  const { method, otherwise = verbIn(name), path = firstArgument } = row;
  return routeIds(methodsOf(method?.(call), otherwise), routers.paths(call.receiver, path(call)));
}
