import { Op, Space, type Expression } from '../../../facts/expression.ts';
import type { Definition } from '../../../resolver/definition.ts';
import { typeOf, typesOf } from '../../../resolver/evaluate.ts';
import { instantiate, variablesOf } from '../../../resolver/instantiation.ts';
import { isLibraryInstance } from '../../../resolver/library-type.ts';
import {
  instanceType,
  lastStepOf,
  noTypes,
  sameTrail,
  sameType,
} from '../../../resolver/make-type.ts';
import { typeOfMeaning } from '../../../resolver/meaning-type.ts';
import type { MemberQuery } from '../../../resolver/members.ts';
import { aliasTarget } from '../../../resolver/module-members.ts';
import { findFrom } from '../../../resolver/names.ts';
import type { Program } from '../../../resolver/program.ts';
import { remember } from '../../../resolver/remember.ts';
import type { SourceFile } from '../../../resolver/source-file.ts';
import type { Type, TypeVariable } from '../../../resolver/type.ts';
import { enclosingModule } from '../modules/crate-tree.ts';
import { unnamedImport } from '../vocabulary.ts';

const openTypes = new WeakMap<Program, Map<string, TypeVariable>>();

/**
 * A trait with its arguments and associated types. One that a bound leaves open gets a variable of
 * its own, so that `F::Output` is inferred along with `F`.
 */
export function traitType(file: SourceFile, row: Expression): Type {
  const [name, ...operands] = file.operandsOf(row);
  const named = operands.filter((operand) => file.opOf(operand) === Op.Named);
  const positional = typesOf(file, operands.slice(0, operands.length - named.length));
  const trait = instantiate(typeOf(file, name!), positional);
  if (trait.kind !== 'instance') return trait;
  const typeArguments = variablesOf(trait.definition).map((variable, index) => {
    const variableName = variable.file.nameOf(variable.expression);
    const stated = named.find((entry) => file.nameOf(entry) === variableName);
    if (stated) return typeOf(file, stated);
    return positional[index] ?? openType(file, `${file.path} ${row} ${index}`, variable);
  });
  return instanceType(trait.definition, typeArguments);
}

function openType(file: SourceFile, key: string, declared: TypeVariable): TypeVariable {
  const variables = remember(openTypes, file.program, () => new Map());
  return remember(variables, key, () => ({ ...declared }));
}

/** A type's own method hides those of traits, and a trait counts only where it is in scope. */
export function chooseMembers(
  members: readonly Definition[],
  receiver: Type,
  { name, scope, space, isStatic }: MemberQuery,
): readonly Definition[] {
  const isForeign = receiver.kind === 'external' || isLibraryInstance(receiver);
  if (!(space & Space.Callable) || (members.length === 1 && !isForeign)) return members;
  // A method that takes `Pin<&mut Self>` belongs to what is pinned, not to an impl for `Pin`.
  if (!isStatic && receiver.kind === 'instance' && receiver.definition.name === 'Pin') {
    return members.filter(({ file }) => file.isLibrary);
  }
  const inherent = members.filter((member) => !traitOf(member));
  if (inherent.length > 0) return inherent;
  const visible = members.filter((member) => member.file.isLibrary || isInScope(member, scope));
  // An impl that seems to call itself on a foreign type is passing on to that type's own method.
  const owner = scope.parent?.extendedType;
  if (isForeign) return scope.name === name && owner && sameType(owner, receiver) ? [] : visible;
  return visible.length > 0 ? visible : members;
}

/** Whether the trait that a method comes from can be used in a scope. */
export function isInScope(member: Definition, scope: Definition): boolean {
  const trait = traitOf(member);
  if (!trait) return true;
  const name = trait.kind === 'instance' ? trait.definition.name : externalName(trait);
  const unnamed = enclosingModule(scope).members?.get(unnamedImport) ?? [];
  const imported = [
    findFrom(scope, name, Space.Type),
    ...unnamed.map((alias) => aliasTarget(alias, Space.Type)),
  ].map((meaning) => instantiate(typeOfMeaning(meaning), noTypes));
  return [...imported, ...implementedAround(scope)].some((other) => isSameTrait(trait, other));
}

export function externalName(type: Type): string {
  return type.kind === 'external' ? lastStepOf(type) : '';
}

function traitOf({ parent }: Definition): Type | undefined {
  if (parent?.kind === 'trait') return instanceType(parent);
  const [trait] = parent?.kind === 'extension' ? parent.supertypes : [];
  return trait === undefined ? undefined : typeOf(parent!.file, trait);
}

function implementedAround(scope: Definition): Type[] {
  if (scope.kind === 'module') return [];
  const trait = traitOf(scope);
  return trait ? [trait] : implementedAround(scope.parent!);
}

function isSameTrait(a: Type, b: Type): boolean {
  if (a.kind === 'instance' && b.kind === 'instance') return a.definition === b.definition;
  return a.kind === 'external' && b.kind === 'external' && sameTrail(a.trail, b.trail);
}
