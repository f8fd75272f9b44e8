import { Space, type Expression } from '../../facts/expression.ts';
import { meaningIn, typeOf } from '../../resolver/evaluate.ts';
import { viewAs } from '../../resolver/lineage.ts';
import { intersectionType, sameTrail, unionType, unknownType } from '../../resolver/make-type.ts';
import { typeOfMeaning } from '../../resolver/meaning-type.ts';
import { unresolved, type Meaning } from '../../resolver/meaning.ts';
import { findDeclaredMember, type MemberQuery } from '../../resolver/members.ts';
import { findInModule } from '../../resolver/module-members.ts';
import { findGlobal } from '../../resolver/names.ts';
import { signaturesOf } from '../../resolver/signatures.ts';
import type { SourceFile } from '../../resolver/source-file.ts';
import type { Type } from '../../resolver/type.ts';
import { globalObject, reserved, typeGuard, type IntrinsicName } from './reserved-names.ts';

export function intrinsic(file: SourceFile, row: Expression, space: Space): Meaning {
  const [subject, guard] = file.operandsOf(row) as [Expression, Expression];
  const name = file.nameOf(row) as IntrinsicName;
  switch (name) {
    case 'require':
      return required(meaningIn(file, subject, space), space);
    case 'members':
      // What was assigned to a definition, as a namespace.
      return { kind: 'value', type: file.scopeOf(subject).module.type };
    case 'documented': {
      // Nothing checks comments, so an undeclared name in one is not taken for a built-in.
      const meaning = meaningIn(file, subject, Space.Type);
      return meaning.kind === 'external' && !meaning.type.trail ? unresolved : meaning;
    }
    case 'narrow':
    case 'exclude': {
      const tested = guardedType(typeOf(file, guard));
      // A function that is being called stays the target, whatever a test has told of it.
      if (!tested || space === Space.Callable) return meaningIn(file, subject, space);
      const change = name === 'narrow' ? narrow : exclude;
      return { kind: 'value', type: change(typeOf(file, subject), tested, file) };
    }
  }
}

/** Members that were assigned to a function, the globals as properties, and those that an index signature allows. */
export function missingMember(receiver: Type, query: MemberQuery): Meaning | undefined {
  if (receiver.kind === 'function') {
    const owner = receiver.overloads.find(({ definition }) => definition?.members)?.definition;
    return owner && findInModule(owner.module, query.name, query.space);
  }
  if (isGlobalObject(receiver)) return findGlobal(query.scope.file, query.name, query.space);
  const isProtocol = query.name === reserved.awaited || query.name === reserved.element;
  if (isProtocol || !hasNamedEntries(receiver)) return undefined;
  const entry = findDeclaredMember(receiver, { ...query, name: reserved.index });
  const isDeclared = entry?.kind === 'definitions' || entry?.kind === 'value';
  if (!isDeclared) return undefined;
  const type = typeOfMeaning(entry);
  // Which function a table holds under a name is not known, so a call of it stays a candidate.
  return query.space === Space.Callable || type === unknownType
    ? unresolved
    : { kind: 'value', type };
}

function isGlobalObject(type: Type): boolean {
  if (type.kind === 'intersection') return type.parts.some(isGlobalObject);
  return type.kind === 'instance' && type.definition.name === globalObject;
}

function hasNamedEntries(type: Type): boolean {
  if (type.kind !== 'instance') return type.kind === 'record';
  return !type.definition.file.isLibrary || type.definition.name === 'Record';
}

/** What `require` gives: the value that replaced the module's exports, or else the module. */
function required(meaning: Meaning, space: Space): Meaning {
  if (meaning.kind !== 'value' || meaning.type.kind !== 'module') return meaning;
  const { module } = meaning.type;
  if (!module.declared(reserved.wholeExport)) return meaning;
  const whole = findInModule(module, reserved.wholeExport, space);
  return whole && whole !== unresolved ? whole : meaning;
}

function guardedType(result: Type): Type | undefined {
  const guarded = optionsOf(result).map((option) =>
    option.kind === 'instance' && option.definition.name === typeGuard
      ? option.arguments[0]
      : undefined,
  );
  return guarded.every((type) => type !== undefined) ? unionType(guarded) : undefined;
}

function narrow(declared: Type, tested: Type, file: SourceFile): Type {
  if (declared.kind === 'unknown') return tested;
  const narrowTo = (target: Type) => {
    const kept = optionsOf(declared).filter((option) => isA(option, target, file));
    if (kept.length > 0) return unionType(kept);
    const isClass = target.kind === 'instance' && target.definition.kind === 'class';
    if (isClass || (target.kind === 'external' && declared.kind === 'union')) return target;
    return intersectionType(target.kind === 'instance' ? [target, declared] : [declared, target]);
  };
  return unionType(optionsOf(tested).map(narrowTo));
}

function exclude(declared: Type, tested: Type, file: SourceFile): Type {
  const kept = optionsOf(declared).filter(
    (option) => !optionsOf(tested).some((target) => isA(option, target, file)),
  );
  return kept.length > 0 ? unionType(kept) : declared;
}

function isA(type: Type, target: Type, file: SourceFile): boolean {
  switch (target.kind) {
    case 'instance':
      if (type.kind === 'tuple') return target.definition.name === 'Array';
      return type.kind === 'instance' && viewAs(type, target.definition) !== undefined;
    case 'function':
      return signaturesOf(type, file).length > 0;
    case 'external':
      return type.kind === 'external' && !!type.trail && sameTrail(type.trail, target.trail);
    case 'record':
      return (
        type.kind === 'record' && type.file === target.file && type.expression === target.expression
      );
    default:
      return false;
  }
}

function optionsOf(type: Type): readonly Type[] {
  return type.kind === 'union' ? type.parts : [type];
}
