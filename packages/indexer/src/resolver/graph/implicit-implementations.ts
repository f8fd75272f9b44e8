import { addToGroup } from '@gortex/core-graph';
import type { Definition } from '../definition.ts';
import { typesOf } from '../evaluate.ts';
import { ancestorsOf, basesOf, directSupertypes } from '../lineage.ts';
import { sameTrail } from '../make-type.ts';
import type { Type } from '../type.ts';
import type { AddRelation } from './hierarchy.ts';
import { isSymbol, keyOf } from './symbols.ts';

type MethodSet = ReadonlyMap<string, Definition>;

/** Links each type to the interfaces whose methods it has, and those methods to theirs. */
export function findImplicitImplementations(types: readonly Definition[], add: AddRelation): void {
  const named = types.filter((type) => !type.value);
  const methodSets = new Map(named.map((type) => [type, methodSetOf(type)]));
  const typesByMethod = new Map<string, Definition[]>();
  for (const [type, methods] of methodSets) {
    if (type.kind === 'interface') continue;
    for (const name of methods.keys()) addToGroup(typesByMethod, name, type);
  }

  for (const [contract, wanted] of methodSets) {
    if (contract.kind !== 'interface' || wanted.size === 0 || !isSymbol(contract)) continue;
    // With methods that are out of sight, having the visible ones proves nothing.
    const isWhole = ancestorsOf(contract).every(({ kind }) => kind === 'instance');
    const rarest = [...wanted.keys()]
      .map((name) => typesByMethod.get(name) ?? [])
      .reduce((fewest, candidates) => (candidates.length < fewest.length ? candidates : fewest));
    for (const type of rarest) {
      const offered = methodSets.get(type)!;
      if (![...wanted].every(([name, method]) => fits(offered.get(name), method))) continue;
      if (isWhole || offered.size > wanted.size) add(type, 'implements', keyOf(contract));
      for (const [name, method] of wanted) {
        const own = offered.get(name)!;
        if (isSymbol(method) && own.parent?.kind !== 'interface')
          add(own, 'overrides', keyOf(method));
      }
    }
  }
}

export function methodSetOf(type: Definition): MethodSet {
  const methods = new Map<string, Definition>();
  const embedded = basesOf(type);
  // `type A B` gives A the fields of B, but not the methods that were declared on B.
  const underlying = [type, ...embedded]
    .filter(({ kind }) => kind === 'type')
    .flatMap(directSupertypes);
  const isUnderlying = (holder: Definition) =>
    underlying.some((each) => each.kind === 'instance' && each.definition === holder);
  for (const holder of [type, ...embedded]) {
    if (holder.kind !== 'interface' && isUnderlying(holder)) continue;
    for (const members of [holder.members, holder.extensionMembers]) {
      for (const [name, [member]] of members ?? []) {
        if (member?.kind === 'method' && !methods.has(name)) methods.set(name, member);
      }
    }
  }
  return methods;
}

function fits(offered: Definition | undefined, wanted: Definition): boolean {
  return offered !== undefined && agreeAll(typesOfSignature(offered), typesOfSignature(wanted));
}

/** The parameter types and then the result type. */
export function typesOfSignature({ file, value }: Definition): readonly Type[] {
  return typesOf(file, [...file.parametersOf(value), file.subjectOf(value)]);
}

function agreeAll(a: readonly Type[], b: readonly Type[]): boolean {
  return a.length === b.length && a.every((type, index) => agree(type, b[index]!));
}

/** Identical, as far as is known. */
function agree(a: Type, b: Type): boolean {
  if (isOpenToDoubt(a) || isOpenToDoubt(b)) return true;
  if (a.kind === 'instance' && b.kind === 'instance') {
    return a.definition === b.definition && agreeAll(a.arguments, b.arguments);
  }
  if (a.kind === 'external' && b.kind === 'external') return sameTrail(a.trail, b.trail);
  if (a.kind === 'tuple' && b.kind === 'tuple') return agreeAll(a.parts, b.parts);
  return a.kind === b.kind;
}

function isOpenToDoubt({ kind }: Type): boolean {
  return kind === 'unknown' || kind === 'variable' || kind === 'intersection';
}
