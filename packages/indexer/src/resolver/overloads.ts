import { DefinitionFlag } from '../facts/definition-draft.ts';
import { Op, ParameterFlag, SignatureFlag, type Expression } from '../facts/expression.ts';
import { conversionCost, Cost } from './conversion.ts';
import { typeOf } from './evaluate.ts';
import { sameTrail } from './make-type.ts';
import { builtinInstance } from './names.ts';
import { declaredTypeOf, hasFlag, parametersOf } from './signatures.ts';
import type { SourceFile } from './source-file.ts';
import { substitute } from './substitution.ts';
import type { Overload, Type } from './type.ts';

/** The arguments of one call. */
export interface Call {
  readonly file: SourceFile;
  readonly values: readonly Expression[];
}

export interface Choice {
  readonly overload: Overload;
  /** False if what is known of the arguments fits another overload just as well, or fits none. */
  readonly certain: boolean;
}

export interface Pairing {
  /** The parameter that takes each argument. */
  readonly parameters: readonly (Expression | undefined)[];
  readonly fits: boolean;
}

const restCost = 5000;

export function pairArguments(overload: Overload, { file, values }: Call): Pairing {
  const own = overload.file;
  const declared = parametersOf(overload);
  const rest = declared.find((parameter) => hasFlag(own, parameter, ParameterFlag.Rest));
  const takesReceiver = own.flagsOf(overload.signature) & SignatureFlag.TakesReceiver;
  let next = overload.unbound && takesReceiver ? -1 : 0;
  let fits = true;
  let hasSpread = false;
  const parameters = values.map((value) => {
    const op = file.opOf(value);
    hasSpread ||= op === Op.Spread;
    if (op === Op.Spread || (op !== Op.Named && next < 0 && ++next === 0)) return undefined;
    let parameter = op === Op.Named ? byName(own, declared, file.nameOf(value)) : declared[next];
    // A named argument in its own place may be followed by positional ones.
    if (parameter === declared[next] && parameter !== rest) next++;
    parameter ??= op === Op.Named ? undefined : rest;
    fits &&= parameter !== undefined || rest !== undefined;
    return parameter;
  });
  const optional = ParameterFlag.Optional | ParameterFlag.Rest;
  const isSupplied = (each: Expression) =>
    hasFlag(own, each, optional) || parameters.includes(each);
  return { parameters, fits: fits && (hasSpread || declared.every(isSupplied)) };
}

/** Chooses by the number of arguments, then by their types. Nearer declarations come first. */
export function chooseOverload(overloads: readonly Overload[], call: Call): Choice {
  if (overloads.length === 1) return { overload: overloads[0]!, certain: true };
  const fitting = declaredOverloads(overloads)
    .map((overload) => ({ overload, pairing: pairArguments(overload, call) }))
    .filter(({ pairing }) => pairing.fits);
  if (fitting.length <= 1) {
    return { overload: fitting[0]?.overload ?? overloads[0]!, certain: fitting.length === 1 };
  }
  const distinct = fitting.filter(
    ({ overload }, index) =>
      !fitting.slice(0, index).some((nearer) => overrides(nearer.overload, overload)),
  );
  if (distinct.length === 1) return { overload: distinct[0]!.overload, certain: true };

  const costs = distinct.map(({ overload, pairing }) => totalCost(overload, pairing, call));
  const lowest = Math.min(...costs);
  const best = distinct.filter((_, index) => costs[index] === lowest);
  const [first] = best;
  return { overload: first!.overload, certain: best.length === 1 && lowest < Cost.Impossible };
}

/** Whether two functions of one name take the same parameters, so that one hides the other. */
export function overrides(nearer: Overload, further: Overload): boolean {
  const own = parametersOf(nearer);
  const other = parametersOf(further);
  if (own.length !== other.length) return false;
  const siblings = nearer.definition?.parent === further.definition?.parent;
  return own.every((parameter, index) =>
    siblings
      ? sameErasure(
          declaredTypeOf(nearer.file, parameter),
          declaredTypeOf(further.file, other[index]!),
          false,
        )
      : sameErasure(parameterType(nearer, parameter), parameterType(further, other[index]!), true),
  );
}

export function parameterType({ file, bindings }: Overload, parameter: Expression): Type {
  return substitute(declaredTypeOf(file, parameter), bindings);
}

/** Where signatures are declared apart from their implementation, callers see only those. */
function declaredOverloads(overloads: readonly Overload[]): readonly Overload[] {
  const signatures = overloads.filter(({ definition }) => definition?.has(DefinitionFlag.Hidden));
  return signatures.length > 0 && !overloads[0]!.file.language.overloads ? signatures : overloads;
}

function byName(file: SourceFile, parameters: readonly Expression[], name: string) {
  return name === '' ? parameters.at(-1) : parameters.find((each) => file.nameOf(each) === name);
}

function totalCost(overload: Overload, { parameters }: Pairing, { file, values }: Call): number {
  const declared = parametersOf(overload);
  const rest = declared.find((each) => hasFlag(overload.file, each, ParameterFlag.Rest));
  // Filling in defaults loses a tie, but only where the order of declaration does not settle it.
  const unused = file.language.overloads ? Math.max(0, declared.length - values.length) / 100 : 0;
  let total = (rest === undefined ? 0 : restCost) + unused;
  parameters.forEach((parameter, index) => {
    if (parameter === undefined) return;
    const argument = typeOf(file, values[index]!);
    const wanted = parameterType(overload, parameter);
    const cost = conversionCost(argument, wanted, file);
    const mayBeAll = parameter === rest && values.length === declared.length;
    total += mayBeAll ? Math.min(cost, wholeRestCost(argument, wanted, file)) : cost;
  });
  return total;
}

/** An array that stands for the rest makes the call an ordinary one, which takes `restCost` back. */
function wholeRestCost(argument: Type, element: Type, file: SourceFile): number {
  if (argument.kind !== 'instance' || !argument.definition.file.isLibrary) return Cost.Impossible;
  const array = file.language.builtins?.array;
  if (array === undefined)
    return argument.arguments.length === 1 ? Cost.Uncertain : Cost.Impossible;
  const cost = conversionCost(argument, builtinInstance(file, array, [element]), file);
  return cost < Cost.Impossible ? cost - restCost : cost;
}

function sameErasure(a: Type, b: Type, lenient: boolean): boolean {
  if (a.kind === 'unknown' || b.kind === 'unknown') return lenient;
  if (a.kind === 'instance' && b.kind === 'instance') {
    if (a.definition !== b.definition) return false;
    return a.arguments.every((type, index) => {
      const other = b.arguments[index];
      return !other || (lenient && (type.open || other.open)) || sameErasure(type, other, lenient);
    });
  }
  if (a.kind === 'external' && b.kind === 'external') return sameTrail(a.trail, b.trail);
  return lenient && a.kind === b.kind;
}
