import { DefinitionFlag } from '../../facts/definition-draft.ts';
import { Op } from '../../facts/expression.ts';
import type { Definition } from '../../resolver/definition.ts';
import { meaningOf, typeOf } from '../../resolver/evaluate.ts';
import { ownDefinitionsIn } from '../../resolver/meaning.ts';
import type { Value } from './value.ts';

const namingOps = new Set([Op.Name, Op.Member, Op.Alias, Op.Definition, Op.Intrinsic]);

export function isNaming({ op }: Value): boolean {
  return namingOps.has(op);
}

/** What the resolver takes a name to mean, without a language's library. */
export function definitionsOf(value: Value): Definition[] {
  return isNaming(value) ? ownDefinitionsIn(meaningOf(value.file, value.row)) : [];
}

/** The import or export that a name is, which is all there is when it stands for no symbol. */
export function aliasesOf(value: Value): Definition[] {
  const form = value.plainForm;
  let declared: readonly Definition[] | undefined;
  if (form?.kind === 'member') {
    const owner = typeOf(form.receiver.file, form.receiver.row);
    if (owner.kind === 'module') declared = owner.module.declared(form.name);
  } else if (value.op === Op.Name) {
    let scope: Definition | undefined = value.file.scopeOf(value.row);
    for (; scope && !declared; scope = scope.parent) declared = scope.members?.get(value.name);
  }
  return declared?.filter(({ kind, file }) => kind === 'alias' && !file.isLibrary) ?? [];
}

/** A member of an interface or of a type literal, which says nothing of where its value is from. */
export function isBodiless(definition: Definition): boolean {
  const { parent } = definition;
  if (!parent || definition.has(DefinitionFlag.Static)) return false;
  const isShape = parent.kind === 'interface' || parent.kind === 'type';
  return (
    definition.has(DefinitionFlag.Abstract) ||
    isShape ||
    (parent.kind === 'field' && isBodiless(parent))
  );
}
