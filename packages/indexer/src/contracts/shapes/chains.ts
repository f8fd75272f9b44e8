import { addToGroup } from '@gortex/core-graph';
import { remember } from '../../resolver/remember.ts';
import { propertyOf, sourcesOf, type Code, type Value, type Values } from '../index.ts';
import { isGiven, type Part } from './parts.ts';
import { namesIn } from './table.ts';

const maxChainLength = 200;

/** For each name, its calls by the key of every value in the chains of their receivers. */
const followers = new WeakMap<Code, Map<string, Map<number, Value[]>>>();

/** What made a value, then what that was called on, and so on: `a.b().c()` gives `c()`, `b()`, `a`. */
export function chainOf(values: Values): Value[] {
  const chain = new Map<number, Value>();
  let links = sourcesOf(values);
  while (links.length > 0 && chain.size < maxChainLength) {
    const fresh = links.filter(({ key }) => !chain.has(key));
    for (const link of fresh) chain.set(link.key, link);
    links = sourcesOf(fresh.flatMap(({ receiver }) => receiver ?? []));
  }
  return [...chain.values()];
}

/** The nearest call with one of the names that led to a value. */
export function earlierCall(values: Values, list: string): Value | undefined {
  const names = namesIn(list);
  return chainOf(values).find(({ isCall, name }) => isCall && names.includes(name));
}

/** A part of the nearest such call that led to this one. */
export function earlier(list: string, part: Part): Part {
  return ({ receiver }) => {
    const call = earlierCall(receiver, list);
    return call && part(call);
  };
}

/** The calls with one of the names that are made on a value, or on what comes of it. */
export function laterCalls({ code, key }: Value, list: string): Value[] {
  const byName = remember(followers, code, () => new Map());
  return namesIn(list).flatMap(
    (name) => remember(byName, name, () => followersNamed(code, name)).get(key) ?? [],
  );
}

/**
 * A setting of the client that a call is made on, however it was given: to a builder's method, as
 * a keyword or an option of a constructor, by assignment, or in a statement of its own.
 */
export function setting(list: string): Part {
  const names = namesIn(list);
  return (call) => {
    const makers = chainOf(call.receiver ?? call.callee).filter(({ isCall }) => isCall);
    for (const maker of makers) {
      const given = names.includes(maker.name)
        ? maker.argument(0)
        : propertyOf([maker, ...maker.arguments], ...names);
      if (isGiven(given)) return given;
    }
    return makers.flatMap((maker) =>
      laterCalls(maker, list).flatMap((setter) => setter.argument(0) ?? []),
    );
  };
}

/** Those of `calls` that have a call among their arguments or in their block, outermost first. */
export function callsAround(inner: Value, calls: readonly Value[]): Value[] {
  return calls.filter((call) => isInside(inner, call)).sort((a, b) => b.row - a.row);
}

/** A callee is lowered before the arguments, and the call after them. */
export function isInside({ file, row }: Value, call: Value): boolean {
  return call.file === file && call.callee.row < row && row < call.row;
}

function followersNamed(code: Code, name: string): Map<number, Value[]> {
  const index = new Map<number, Value[]>();
  for (const call of code.callsNamed(name)) {
    for (const { key } of chainOf(call.receiver)) addToGroup(index, key, call);
  }
  return index;
}
