import type { Definition } from './definition.ts';
import { externalType, functionType, instanceType, intersectionType } from './make-type.ts';
import { recordType, staticType, tupleType, unionType } from './make-type.ts';
import type { Bindings, Type, TypeVariable } from './type.ts';

export function boundTo(bindings: Bindings, key: TypeVariable | Definition): Type | undefined {
  for (let binding = bindings; binding; binding = binding.next) {
    if (binding.key === key) return binding.type;
  }
  return undefined;
}

/** Pairs variables with types, as far as both go. */
export function bindEach(
  variables: readonly TypeVariable[],
  types: readonly Type[],
  next: Bindings,
): Bindings {
  const count = Math.min(variables.length, types.length);
  for (let index = 0; index < count; index++) {
    next = { key: variables[index]!, type: types[index]!, next };
  }
  return next;
}

export function substitute(type: Type, bindings: Bindings): Type {
  if (!bindings || !type.open) return type;
  switch (type.kind) {
    case 'variable':
      return boundTo(bindings, type) ?? type;
    case 'instance': {
      const receiver = type.isSelf ? boundTo(bindings, type.definition) : undefined;
      if (receiver || type.arguments.length === 0) return receiver ?? type;
      return instanceType(type.definition, substituteAll(type.arguments, bindings), type.isSelf);
    }
    case 'static':
      return staticType(substitute(type.of, bindings));
    case 'external':
      return externalType(type.trail, type.provenance, substituteAll(type.arguments, bindings));
    case 'union':
      return unionType(substituteAll(type.parts, bindings));
    case 'intersection':
      return intersectionType(substituteAll(type.parts, bindings));
    case 'tuple':
      return tupleType(substituteAll(type.parts, bindings));
    case 'record':
      return recordType(type.file, type.expression, compose(type.bindings, bindings));
    case 'function':
      return functionType(
        type.overloads.map((each) => ({ ...each, bindings: compose(each.bindings, bindings) })),
      );
    default:
      return type;
  }
}

/** Bindings that have the effect of `first` and then `second`. */
export function compose(first: Bindings, second: Bindings): Bindings {
  if (!first || !second) return first ?? second;
  let composed: Bindings;
  for (let binding: Bindings = first; binding; binding = binding.next) {
    if (boundTo(composed, binding.key)) continue;
    composed = { key: binding.key, type: substitute(binding.type, second), next: composed };
  }
  for (let binding: Bindings = second; binding; binding = binding.next) {
    if (!boundTo(composed, binding.key)) composed = { ...binding, next: composed };
  }
  return composed;
}

function substituteAll(types: readonly Type[], bindings: Bindings): Type[] {
  return types.map((type) => substitute(type, bindings));
}
