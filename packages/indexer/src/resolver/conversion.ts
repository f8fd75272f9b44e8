import { boundsOf } from './instantiation.ts';
import { isRepoInstance } from './library-type.ts';
import { ancestorsOf } from './lineage.ts';
import { sameTrail } from './make-type.ts';
import { parametersOf, signaturesOf } from './signatures.ts';
import type { SourceFile } from './source-file.ts';
import type { ExternalType, FunctionType, InstanceType, Type } from './type.ts';

/** How well an argument fits a parameter. An ancestor costs its place in the lineage, from 1. */
export enum Cost {
  Exact = 0,
  /** It may or may not fit: not enough is known of one side. */
  Uncertain = 200,
  /** Anything fits a type variable or the root type, so they lose to a closer match. */
  Generic = 300,
  Root = 400,
  /** It fits only after a conversion that languages try last, such as boxing. */
  Converted = 1000,
  Impossible = 1_000_000,
}

export function conversionCost(
  argument: Type,
  parameter: Type,
  file: SourceFile,
  depth = 0,
): number {
  if (depth > 4) return Cost.Uncertain;
  const particular = file.language.conversionCost?.(argument, parameter, file);
  if (particular !== undefined) return particular;
  const cost = (from: Type, to: Type) => conversionCost(from, to, file, depth + 1);

  if (argument === parameter && argument.kind !== 'unknown') return Cost.Exact;
  if (isVague(argument)) return Cost.Uncertain;
  if (argument.kind === 'union') {
    const known = argument.parts.filter((part) => !isVague(part));
    return known.length > 0
      ? Math.max(...known.map((part) => cost(part, parameter)))
      : Cost.Uncertain;
  }
  switch (parameter.kind) {
    case 'unknown':
      return Cost.Uncertain;
    case 'union':
      return Math.min(...parameter.parts.map((part) => cost(argument, part)));
    case 'intersection':
      return Math.max(...parameter.parts.map((part) => cost(argument, part)));
    case 'variable': {
      const fits = boundsOf(parameter).every((bound) => cost(argument, bound) < Cost.Impossible);
      return fits ? Cost.Generic : Cost.Impossible;
    }
    default:
      if (isRoot(parameter, file)) return Cost.Root;
  }
  switch (argument.kind) {
    case 'nothing':
      return Cost.Exact;
    case 'variable':
      return Math.min(
        Cost.Impossible,
        ...boundsOf(argument).map((bound) => cost(bound, parameter) + 1),
      );
    case 'intersection':
      return Math.min(...argument.parts.map((part) => cost(part, parameter)));
    case 'instance':
      return instanceCost(argument, parameter, file);
    case 'external':
      return externalCost(argument, parameter);
    case 'function':
      return functionCost(argument, parameter, file);
    case 'static':
      return parameter.kind === 'static' ? cost(argument.of, parameter.of) : Cost.Uncertain;
    default:
      return argument.kind === parameter.kind ? Cost.Exact : Cost.Uncertain;
  }
}

/** The result of external code has no known type, unlike a value declared with an external one. */
function isVague(type: Type): boolean {
  return type.kind === 'unknown' || (type.kind === 'external' && type.provenance !== 'named');
}

function isRoot(type: Type, { language }: SourceFile): boolean {
  return type.kind === 'instance' && type.definition.name === language.builtins?.root;
}

function instanceCost(argument: InstanceType, parameter: Type, file: SourceFile): number {
  if (parameter.kind === 'function') {
    return signaturesOf(argument, file).length > 0 ? Cost.Uncertain : Cost.Impossible;
  }
  if (parameter.kind !== 'instance' && parameter.kind !== 'external') return Cost.Uncertain;
  if (parameter.kind === 'instance' && parameter.definition === argument.definition) {
    return argumentsDiffer(argument, parameter, file) ? Cost.Converted : Cost.Exact;
  }
  const ancestors = ancestorsOf(argument.definition);
  const place = ancestors.findIndex((ancestor) =>
    parameter.kind === 'instance'
      ? ancestor.kind === 'instance' && ancestor.definition === parameter.definition
      : ancestor.kind === 'external' && sameTrail(ancestor.trail, parameter.trail),
  );
  if (place >= 0) return place + 1;
  const isOurs = isRepoInstance(parameter);
  // Without overloads the choice only picks a result type, and an interface may fit by its shape.
  if (parameter.kind === 'instance' && parameter.definition.kind === 'interface') {
    if (!file.language.overloads) return Cost.Converted;
  }
  const mayInherit = ancestors.some(
    ({ kind }) => kind === 'unknown' || (kind === 'external' && !isOurs),
  );
  const isPartlyKnown = parameter.kind === 'external' && argument.definition.file.isLibrary;
  return mayInherit || isPartlyKnown ? Cost.Uncertain : Cost.Impossible;
}

function argumentsDiffer(
  argument: InstanceType,
  parameter: InstanceType,
  file: SourceFile,
): boolean {
  return parameter.arguments.some((wanted, index) => {
    const given = argument.arguments[index];
    return given !== undefined && conversionCost(given, wanted, file, 3) >= Cost.Converted;
  });
}

function externalCost(argument: ExternalType, parameter: Type): number {
  if (
    parameter.kind === 'external' &&
    argument.trail &&
    sameTrail(argument.trail, parameter.trail)
  ) {
    return Cost.Exact;
  }
  const isOurs = parameter.kind === 'instance' && !parameter.definition.file.isLibrary;
  return isOurs && parameter.definition.kind !== 'interface' ? Cost.Impossible : Cost.Uncertain;
}

function functionCost(argument: FunctionType, parameter: Type, file: SourceFile): number {
  const wanted = signaturesOf(parameter, file)[0];
  if (!wanted) return parameter.kind === 'instance' ? Cost.Impossible : Cost.Uncertain;
  const given = argument.overloads[0]!;
  if (given.definition || !file.language.overloads) return Cost.Exact;
  return parametersOf(given).length === parametersOf(wanted).length ? Cost.Exact : Cost.Converted;
}
