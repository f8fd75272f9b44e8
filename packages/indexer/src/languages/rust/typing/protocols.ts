import { Space } from '../../../facts/expression.ts';
import { instantiate } from '../../../resolver/instantiation.ts';
import { noTypes } from '../../../resolver/make-type.ts';
import { typeOfMeaning } from '../../../resolver/meaning-type.ts';
import type { Meaning } from '../../../resolver/meaning.ts';
import { findDeclaredMember, findMember } from '../../../resolver/members.ts';
import type { SourceFile } from '../../../resolver/source-file.ts';
import type { Type } from '../../../resolver/type.ts';
import { externalName } from './traits.ts';

/** Types of other crates that are known by convention to dereference to their last argument. */
const foreignPointer = /^(?:Lazy|Arc|Data|State|Json|Extension|Query|Form|Path|\w*Guard)$/;

/** An associated type of a value or of what it dereferences to. */
export function associatedType(type: Type, name: string, file: SourceFile): Type | undefined {
  return declaredType(findMember(type, { name, space: Space.Type, scope: file.root }));
}

/** What a value dereferences to. */
export function targetOf(type: Type, file: SourceFile): Type | undefined {
  if (type.kind === 'external') {
    return foreignPointer.test(externalName(type)) ? type.arguments.at(-1) : undefined;
  }
  const query = { name: 'Target', space: Space.Type, scope: file.root };
  return declaredType(findDeclaredMember(type, query));
}

function declaredType(meaning: Meaning | undefined): Type | undefined {
  if (meaning?.kind !== 'definitions') return undefined;
  const first = { ...meaning, found: meaning.found.slice(0, 1) };
  return instantiate(typeOfMeaning(first), noTypes);
}
