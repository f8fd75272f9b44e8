import { addToGroup } from '@gortex/core-graph';
import { DefinitionFlag } from '../../facts/definition-draft.ts';
import type { Definition } from '../../resolver/definition.ts';
import { basesOf } from '../../resolver/lineage.ts';
import { remember } from '../../resolver/remember.ts';
import type { Code } from '../index.ts';

const heirsByCode = new WeakMap<Code, Map<Definition, Definition[]>>();

/** A type, and then the repo's own types that it inherits from, nearest first. */
export function withBases(type: Definition): Definition[] {
  return [type, ...basesOf(type)];
}

/** The types in which the methods of this one take effect: its last heirs, if it is abstract. */
export function usersOf(type: Definition, code: Code): Definition[] {
  if (type.kind !== 'interface' && !type.has(DefinitionFlag.Abstract)) return [type];
  const heirs = remember(heirsByCode, code, heirsIn);
  const last = heirs.get(type)?.filter((heir) => !heirs.has(heir)) ?? [];
  return last.length > 0 ? last : [type];
}

export function overrideIn(type: Definition, method: Definition): Definition {
  const arity = ({ file, value }: Definition) => file.operandsOf(value).length;
  if (type === method.parent) return method;
  return type.members?.get(method.name)?.find((each) => arity(each) === arity(method)) ?? method;
}

function heirsIn(code: Code): Map<Definition, Definition[]> {
  const heirs = new Map<Definition, Definition[]>();
  for (const { definitions } of code.files) {
    for (const type of definitions) {
      if (!type.isType || type.has(DefinitionFlag.Hidden)) continue;
      for (const base of basesOf(type)) addToGroup(heirs, base, type);
    }
  }
  return heirs;
}
