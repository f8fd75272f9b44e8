import { externalType } from '../../resolver/make-type.ts';
import type { Meaning } from '../../resolver/meaning.ts';
import { mayBeOurs, type MemberQuery } from '../../resolver/members.ts';
import type { Type } from '../../resolver/type.ts';
import { findGeneratedMember } from '../jvm/interop.ts';

/** A member that the library leaves out of a container may return what the container holds. */
export function missingMember(receiver: Type, query: MemberQuery): Meaning | undefined {
  const isLibrary = receiver.kind === 'instance' && receiver.definition.file.isLibrary;
  if (!isLibrary) return findGeneratedMember(receiver, query);
  const type = externalType(undefined, 'mixed');
  return mayBeOurs(receiver) ? { kind: 'external', type } : undefined;
}
