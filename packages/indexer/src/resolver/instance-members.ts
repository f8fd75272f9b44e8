import { DefinitionFlag } from '../facts/definition-draft.ts';
import { Op } from '../facts/expression.ts';
import { constructorKey, type Definition } from './definition.ts';
import { fitsExtension } from './extensions.ts';
import { matchPattern } from './inference.ts';
import { bindingsOf } from './instantiation.ts';
import { ancestorsOf } from './lineage.ts';
import { either, preferred, type Found, type Meaning } from './meaning.ts';
import { builtinMember, chosenMembers, passOn, type MemberQuery } from './members.ts';
import { followAliases, isGuess } from './module-members.ts';
import { builtinInstance } from './names.ts';
import { substitute } from './substitution.ts';
import type { Bindings, InstanceType, Type } from './type.ts';

/** Looks through a type and then its ancestors. Where there are overloads it gathers them all. */
export function findInstanceMember(
  instance: InstanceType,
  query: MemberQuery,
  inheritedOnly: boolean,
): Meaning | undefined {
  const { definition } = instance;
  const receiver = query.receiver ?? instance;
  const found: Found[] = [];
  if (!inheritedOnly) collect(instance, receiver, query, found);
  if (isSettled(found, query)) return meaningOfFound(found, query);

  const guesses: Meaning[] = [];
  let bindings: Bindings;
  for (const ancestor of ancestorsOf(definition)) {
    if (ancestor.kind === 'instance' && !declares(ancestor.definition, query.name)) continue;
    const view = ancestor.open
      ? substitute(ancestor, (bindings ??= bindingsOf(instance)))
      : ancestor;
    if (ancestor.kind === 'instance' && view.kind === 'instance') {
      collect(view, receiver, query, found, true);
      if (isSettled(found, query)) break;
    } else if (found.length === 0) {
      const meaning = passOn(view, query, receiver);
      if (meaning && !isGuess(meaning)) return meaning;
      if (meaning) guesses.push(meaning);
    }
  }
  if (found.length > 0) return meaningOfFound(found, query);
  return guesses.length > 0 ? either(guesses) : findImplicitMember(instance, receiver, query);
}

/** The library declares only what carries types, so its types have more members than it shows. */
function findImplicitMember(
  { definition }: InstanceType,
  receiver: Type,
  query: MemberQuery,
): Meaning | undefined {
  const { file } = definition;
  const rootName = file.language.builtins?.root;
  const root = rootName === undefined ? undefined : builtinInstance(file, rootName);
  const rootDefinition = root?.kind === 'instance' ? root.definition : undefined;
  if (root?.kind === 'instance' && rootDefinition !== definition && query.name !== constructorKey) {
    const found: Found[] = [];
    collect(root, receiver, query, found, true);
    if (found.length > 0) return meaningOfFound(found, query);
  }
  const isOpenEnded = (type: Definition) => type.file.isLibrary && type !== rootDefinition;
  const inheritsOpenEnded = ancestorsOf(definition).some(
    (type) =>
      type.kind === 'instance' &&
      type.definition.kind !== 'interface' &&
      isOpenEnded(type.definition),
  );
  if (isOpenEnded(definition)) return builtinMember;
  return inheritsOpenEnded && file.language.overloads ? builtinMember : undefined;
}

function declares(definition: Definition, name: string): boolean {
  return definition.members?.has(name) === true || definition.extensionMembers?.has(name) === true;
}

function isSettled(found: readonly Found[], query: MemberQuery): boolean {
  const first = found[0]?.definition;
  if (!first) return false;
  const { file } = first;
  const mayHaveMore = file.language.overloads && file.opOf(first.value) === Op.Signature;
  return !mayHaveMore || query.name === constructorKey;
}

function collect(
  owner: InstanceType,
  receiver: Type,
  query: MemberQuery,
  found: Found[],
  inherited = false,
): void {
  const { definition } = owner;
  const own = definition.members?.get(query.name);
  const added = definition.extensionMembers?.get(query.name);
  if (!own && !added) return;
  const unbound = query.isStatic === true;
  const reachable = (own && added ? [...own, ...added] : (own ?? added)!).filter(
    (member) =>
      (query.name === constructorKey || member.spaces & query.space) &&
      !(inherited && isOutOfReach(member, query)) &&
      (member.parent === definition || fitsExtension(member.parent!, owner)),
  );
  const members = chosenMembers(reachable, receiver, query);
  if (members.length === 0) return;
  const bindings = bindingsOf(owner, { key: definition, type: receiver, next: undefined });
  for (const member of preferred(matchingStaticness(members, unbound))) {
    const pattern = member.parent!.extendedType;
    const seen = pattern ? matchPattern(pattern, owner, bindings) : bindings;
    // A static member is reached through its type even where its bare name is enough.
    const throughType = unbound || member.has(DefinitionFlag.Static);
    found.push({ definition: member, bindings: seen, unbound: throughType });
  }
}

function isOutOfReach(member: Definition, query: MemberQuery): boolean {
  return member.has(DefinitionFlag.Private) && member.file !== query.scope.file;
}

/** Overloads may mix static and instance members; elsewhere they are two namespaces. */
function matchingStaticness(members: Definition[], isStatic: boolean): Definition[] {
  if (members.length === 1 || members[0]!.file.language.overloads) return members;
  const matching = members.filter((member) => member.has(DefinitionFlag.Static) === isStatic);
  return matching.length > 0 ? matching : members;
}

function meaningOfFound(found: readonly Found[], query: MemberQuery): Meaning {
  const first = found[0]!.definition;
  if (first.kind === 'alias') return followAliases([first], query.space);
  return { kind: 'definitions', found };
}
