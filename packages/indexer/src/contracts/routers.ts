import { addToGroup } from '@gortex/core-graph';
import { Op } from '../facts/expression.ts';
import type { Mount } from './rule.ts';
import { sourcesOf } from './values/flow.ts';
import { combineTexts, textsOf } from './values/texts.ts';
import { listValues, type Value, type Values } from './values/value.ts';

const maxNesting = 16;
const maxChainLength = 1000;

/** Which routers are mounted where. A router is told by the expression that made it. */
export class Routers {
  readonly #mounts = new Map<number, Mount[]>();
  readonly #chains: readonly string[];
  readonly #handedOut = new Set<number>();
  readonly #prefixes = new Map<number, readonly string[]>();

  constructor(chains: readonly string[]) {
    this.#chains = chains;
  }

  /** All mounts must be added before any path is asked for. */
  add(mount: Mount): void {
    for (const { key } of this.#routersIn(mount.child)) addToGroup(this.#mounts, key, mount);
    const parameters = listValues(mount.child).filter(({ op }) => op === Op.Parameter);
    for (const { key } of parameters) this.#handedOut.add(key);
  }

  /** Whether a mount hands this router to a callback, which is all that shows an untyped one. */
  isHandedOut(router: Values): boolean {
    return (
      this.#handedOut.size > 0 &&
      this.#routersIn(router).some(({ key }) => this.#handedOut.has(key))
    );
  }

  /** Every full path of a route that is added to a router. Without a path, its prefixes. */
  paths(router: Values, path?: Values): string[] {
    return joinPaths(this.#prefixesOfAll(router, 0), optionalTexts(path));
  }

  #routersIn(values: Values, depth = 0): Value[] {
    return sourcesOf(listValues(values).map((value) => value.probed(undefined))).flatMap((made) =>
      made.isCall && made.receiver && this.#chains.includes(made.name) && depth < maxChainLength
        ? this.#routersIn(made.receiver, depth + 1)
        : [made],
    );
  }

  #prefixesOfAll(values: Values, nesting: number): readonly string[] {
    const routers = this.#routersIn(values);
    const prefixes = routers.flatMap((made) => this.#prefixesOf(made, nesting));
    return routers.length > 0 ? [...new Set(prefixes)] : [''];
  }

  #prefixesOf({ key }: Value, nesting: number): readonly string[] {
    const known = this.#prefixes.get(key);
    if (known || nesting > maxNesting) return known ?? [];
    // A router that is mounted inside itself adds nothing the second time.
    this.#prefixes.set(key, []);
    const mounts = this.#mounts.get(key) ?? [];
    const outer = mounts
      .filter(({ parent }) => parent !== undefined)
      .flatMap(({ parent, prefix }) =>
        joinPaths(this.#prefixesOfAll(parent, nesting + 1), optionalTexts(prefix)),
      );
    const own = mounts.some(({ replacesOwn }) => replacesOwn)
      ? []
      : mounts.flatMap(({ parent, prefix }) => (parent ? [] : optionalTexts(prefix)));
    const prefixes = joinPaths(outer.length > 0 ? outer : [''], own.length > 0 ? own : ['']);
    this.#prefixes.set(key, prefixes);
    return prefixes;
  }
}

/** Each choice of one path from each list. Spare slashes go when an id is made. */
export function joinPaths(...lists: readonly (readonly string[])[]): string[] {
  return combineTexts(lists, (parts) => parts.filter((part) => part !== '').join('/'));
}

/** The texts of a prefix or path that may be left out. */
export function optionalTexts(values: Values): string[] {
  const texts = textsOf(values);
  return texts.length > 0 ? texts : [''];
}
