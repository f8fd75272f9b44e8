import { boundsOf } from './instantiation.ts';
import { viewAs } from './lineage.ts';
import { sameTrail, unionType } from './make-type.ts';
import { builtinInstance } from './names.ts';
import { declaredTypeOf, parametersOf, resultOf, signaturesOf } from './signatures.ts';
import { boundTo, substitute } from './substitution.ts';
import type { Bindings, FunctionType, InstanceType, Type, TypeVariable } from './type.ts';

const maxDepth = 6;

/** Adds what the variables in `pattern` must be for it to describe `actual`. The first find wins. */
export function matchPattern(pattern: Type, actual: Type, bindings: Bindings, depth = 0): Bindings {
  if (!pattern.open || depth > maxDepth) return bindings;
  if (actual.kind === 'unknown' || actual.kind === 'nothing') return bindings;
  if (pattern.kind === 'variable') return bindVariable(pattern, actual, bindings, depth);
  if (pattern.kind === 'union') return matchOptions(pattern.parts, actual, bindings, depth);
  if (actual.kind === 'union' || actual.kind === 'intersection') {
    return actual.parts.reduce(
      (known, part) => matchPattern(pattern, part, known, depth + 1),
      bindings,
    );
  }
  if (actual.kind === 'variable') {
    return boundsOf(actual).reduce(
      (known, bound) => matchPattern(pattern, bound, known, depth + 1),
      bindings,
    );
  }
  switch (pattern.kind) {
    case 'instance':
      return matchInstance(pattern, actual, bindings, depth);
    case 'function':
      return matchFunction(pattern, actual, bindings, depth);
    case 'static':
      if (actual.kind === 'external') return matchPattern(pattern.of, actual, bindings, depth + 1);
      if (actual.kind !== 'static') return bindings;
      return matchPattern(pattern.of, actual.of, bindings, depth + 1);
    case 'tuple':
      return actual.kind === 'tuple'
        ? matchEach(pattern.parts, actual.parts, bindings, depth)
        : bindings;
    case 'intersection':
      return pattern.parts.reduce(
        (known, part) => matchPattern(part, actual, known, depth + 1),
        bindings,
      );
    case 'external':
      if (actual.kind !== 'external' || !sameTrail(pattern.trail, actual.trail)) return bindings;
      return matchEach(pattern.arguments, actual.arguments, bindings, depth);
    default:
      return bindings;
  }
}

/** A bound such as `F: Fn() -> R` or `C extends List<T>` says more about other variables. */
function bindVariable(key: TypeVariable, type: Type, next: Bindings, depth: number): Bindings {
  if (boundTo(next, key)) return next;
  let bindings: Bindings = { key, type, next };
  for (const bound of boundsOf(key)) bindings = matchPattern(bound, type, bindings, depth + 1);
  return bindings;
}

/** In `T | Promise<T>` the bare variable takes only what no other option explains. */
function matchOptions(
  options: readonly Type[],
  actual: Type,
  bindings: Bindings,
  depth: number,
): Bindings {
  let known = bindings;
  for (const option of options) {
    if (option.kind !== 'variable') known = matchPattern(option, actual, known, depth + 1);
  }
  const bare = known === bindings ? options.find(({ kind }) => kind === 'variable') : undefined;
  return bare ? matchPattern(bare, actual, known, depth + 1) : known;
}

function matchInstance(
  pattern: InstanceType,
  actual: Type,
  bindings: Bindings,
  depth: number,
): Bindings {
  const { definition } = pattern;
  if (actual.kind === 'function' || actual.kind === 'static') {
    const overloads = signaturesOf(pattern, definition.file);
    const callable: FunctionType = { kind: 'function', open: true, size: 1, overloads };
    return matchFunction(callable, actual, bindings, depth);
  }
  const instance =
    actual.kind === 'tuple'
      ? builtinInstance(definition.file, definition.file.language.builtins?.tuple, [
          unionType(actual.parts),
        ])
      : actual;
  const view = instance.kind === 'instance' ? viewAs(instance, definition) : undefined;
  return view ? matchEach(pattern.arguments, view.arguments, bindings, depth) : bindings;
}

function matchFunction(
  pattern: FunctionType,
  actual: Type,
  bindings: Bindings,
  depth: number,
): Bindings {
  const wanted = pattern.overloads[0];
  if (!wanted) return bindings;
  const result = resultOf(wanted);
  if (actual.kind === 'static') return matchPattern(result, actual.of, bindings, depth + 1);
  const given = signaturesOf(actual, wanted.file)[0];
  if (!given) return bindings;
  const [wantedTypes, givenTypes] = [wanted, given].map((overload) =>
    parametersOf(overload).map((parameter) =>
      substitute(declaredTypeOf(overload.file, parameter), overload.bindings),
    ),
  );
  const known = matchEach(wantedTypes!, givenTypes!, bindings, depth);
  // Finding a lambda's result means resolving its body, so it is done only when it can tell something.
  const isOpen = result.open && !(result.kind === 'variable' && boundTo(known, result));
  return isOpen ? matchPattern(result, resultOf(given), known, depth + 1) : known;
}

function matchEach(
  patterns: readonly Type[],
  actuals: readonly Type[],
  bindings: Bindings,
  depth: number,
): Bindings {
  const count = Math.min(patterns.length, actuals.length);
  for (let index = 0; index < count; index++) {
    bindings = matchPattern(patterns[index]!, actuals[index]!, bindings, depth + 1);
  }
  return bindings;
}
