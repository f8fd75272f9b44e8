import { DefinitionFlag } from '../../facts/definition-draft.ts';
import { Op, Space } from '../../facts/expression.ts';
import { constructorKey, type Definition } from '../definition.ts';
import { typesOf } from '../evaluate.ts';
import { selfType } from '../instantiation.ts';
import { ancestorsOf } from '../lineage.ts';
import { overloadOf } from '../meaning-type.ts';
import type { Found } from '../meaning.ts';
import { findDeclaredMember } from '../members.ts';
import { overrides } from '../overloads.ts';
import type { Type } from '../type.ts';
import type { AddRelation } from './hierarchy.ts';
import { withParameters } from './shapes.ts';
import { everyTarget, targetsOf } from './site-targets.ts';

/** Links each member of a type or extension to the nearest one it replaces in each supertype. */
export function findOverrides(holder: Definition, add: AddRelation): void {
  const supertypes = typesOf(holder.file, holder.supertypes);
  if (supertypes.length === 0) return;
  for (const [name, members] of holder.members ?? []) {
    if (name === constructorKey) continue;
    for (const definition of members.filter(canOverride)) {
      link({ definition, bindings: undefined, unbound: false }, supertypes, holder, add);
    }
  }
  if (supertypes.length > 1 && holder.kind !== 'interface') linkInherited(holder, supertypes, add);
}

/** A method from a base class or mixin can be what implements another supertype's abstract one. */
function linkInherited(holder: Definition, supertypes: readonly Type[], add: AddRelation): void {
  const self = selfType(holder);
  const declared = new Set<string>();
  const names = new Set<string>();
  for (const ancestor of ancestorsOf(holder)) {
    if (ancestor.kind !== 'instance' || ancestor.definition.file.isLibrary) continue;
    for (const name of ancestor.definition.members?.keys() ?? []) {
      if (declared.has(name) && !holder.members?.has(name)) names.add(name);
      declared.add(name);
    }
  }
  for (const name of names) {
    const meaning = findDeclaredMember(self, { name, space: Space.Term, scope: holder });
    if (meaning?.kind !== 'definitions') continue;
    const winner = meaning.found[0]!;
    const { definition } = winner;
    if (!canOverride(definition) || !isMethod(definition)) continue;
    if (definition.has(DefinitionFlag.Abstract)) continue;
    link(
      winner,
      supertypes.filter(({ kind }) => kind === 'instance'),
      holder,
      add,
    );
  }
}

function link(
  member: Found,
  supertypes: readonly Type[],
  scope: Definition,
  add: AddRelation,
): void {
  const { definition } = member;
  const query = { name: definition.name, space: definition.spaces & Space.Term, scope };
  for (const supertype of supertypes) {
    const meaning = findDeclaredMember(supertype, query);
    if (!meaning || (meaning.kind !== 'definitions' && !isMethod(definition))) continue;
    for (const target of targetsOf(meaning, (found) => everyTarget(replaced(member, found)))) {
      if (target !== undefined) add(definition, 'overrides', withParameters(target, definition));
    }
  }
}

function replaced(member: Found, candidates: readonly Found[]): readonly Found[] {
  const inherited = candidates.filter(({ definition }) => canOverride(definition));
  const own = overloadOf(member);
  if (!member.definition.file.language.overloads) return inherited;
  if (!own)
    return inherited
      .filter(({ definition }) => definition.has(DefinitionFlag.Abstract))
      .slice(0, 1);
  const overloads = inherited.filter((candidate) => overloadOf(candidate));
  // A block for one trait can implement nothing else, whatever is known of its parameter types.
  if (member.definition.parent?.kind === 'extension' && overloads.length === 1) return overloads;
  return overloads.filter((candidate) => overrides(own, overloadOf(candidate)!)).slice(0, 1);
}

function canOverride(member: Definition): boolean {
  const { kind } = member;
  if (member.has(DefinitionFlag.Private)) return false;
  if (member.has(DefinitionFlag.Static) && member.file.language.implicitThis) return false;
  return kind === 'method' || kind === 'function' || kind === 'field';
}

function isMethod({ kind, file, value }: Definition): boolean {
  return kind !== 'constructor' && (kind === 'method' || file.opOf(value) === Op.Signature);
}
