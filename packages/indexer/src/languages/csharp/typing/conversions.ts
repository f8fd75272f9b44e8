import { Cost } from '../../../resolver/conversion.ts';
import type { Definition } from '../../../resolver/definition.ts';
import { ancestorsOf } from '../../../resolver/lineage.ts';
import type { Type } from '../../../resolver/type.ts';
import { isInterfaceName, keywordTypes } from '../vocabulary.ts';

/** Each converts by itself to those after it. An `int` constant also fits those before it. */
const numbers =
  'SByte Byte Int16 UInt16 Char Int32 UInt32 Int64 UInt64 Single Double Decimal'.split(' ');
const sealedTypes = new Set(keywordTypes.values());

export function conversionCost(argument: Type, parameter: Type): number | undefined {
  const given = externalName(argument);
  if (given) return externalCost(given, parameter);
  if (argument.kind === 'nothing') return isValueType(parameter) ? Cost.Uncertain : undefined;
  if (argument.kind !== 'instance') return undefined;
  const [from = '', to = ''] = [argument, parameter].map(standardName);
  if (from === 'collection') return collectionCost(parameter, to);
  const wanted = externalName(parameter);
  if (wanted) {
    const place = ancestorsOf(argument.definition).findIndex(
      (type) => externalName(type) === wanted,
    );
    if (place >= 0) return place + 1;
    return sealedTypes.has(from) ? Cost.Converted : undefined;
  }
  if (parameter.kind !== 'instance' || argument.definition === parameter.definition)
    return undefined;
  if (numbers.includes(from) && numbers.includes(to)) return numericCost(from, to);
  const converts = [argument, parameter].some(({ definition }) =>
    convertsTo(definition, parameter),
  );
  return converts ? Cost.Converted : undefined;
}

/** Which namespace an external type is from is a guess, so its name has to do. */
function externalCost(given: string, parameter: Type): number | undefined {
  const wanted = externalName(parameter);
  if (wanted === given) return Cost.Exact;
  if (wanted)
    return isInterfaceName(wanted) || given.endsWith(wanted) ? Cost.Uncertain : Cost.Converted;
  if (parameter.kind !== 'instance' || standardName(parameter) === 'Object') return undefined;
  if (isInterfaceName(given) && parameter.definition.kind !== 'interface') return Cost.Impossible;
  return sealedTypes.has(standardName(parameter) ?? '') ? Cost.Converted : undefined;
}

/** `[a, b]` becomes any sequence, and best a span or else an array. */
function collectionCost(parameter: Type, name: string): number | undefined {
  if (parameter.kind === 'variable' || sealedTypes.has(name)) return Cost.Impossible;
  if (parameter.kind !== 'instance') return Cost.Uncertain;
  if (name.endsWith('Span')) return Cost.Exact;
  if (name === 'array') return 1;
  const types = [parameter, ...ancestorsOf(parameter.definition)];
  return types.some((type) => standardName(type) === 'IEnumerable') ? 2 : Cost.Converted;
}

/** Nothing is known of its type, or only that code of another package made it. */
export function isVague(type: Type): boolean {
  if (type.kind === 'union') return type.parts.every(isVague);
  if (type.kind === 'external') return externalName(type) === undefined;
  return type.kind === 'unknown';
}

/** The name of a type of another package, if a value was declared with it. */
export function externalName(type: Type): string | undefined {
  if (type.kind === 'union') return type.parts.map(externalName).find(Boolean);
  const steps =
    type.kind === 'external' && type.provenance === 'named' ? type.trail?.steps : undefined;
  return steps?.length === 1 ? steps[0] : undefined;
}

function standardName(type: Type): string | undefined {
  return type.kind === 'instance' && type.definition.file.isLibrary
    ? type.definition.name
    : undefined;
}

function isValueType(type: Type): boolean {
  return type.kind === 'instance' && ['struct', 'enum'].includes(type.definition.kind);
}

function numericCost(from: string, to: string): number {
  const distance = numbers.indexOf(to) - numbers.indexOf(from);
  if (distance > 0 && to !== 'Char') return distance;
  return from === 'Int32' && to !== 'Char' ? Cost.Uncertain : Cost.Impossible;
}

/** Whether a type declares a conversion operator to `target`. */
function convertsTo({ members }: Definition, target: Type): boolean {
  if (target.kind !== 'instance') return false;
  const { name } = target.definition;
  return [...(members?.keys() ?? [])].some((member) => {
    const written = /^operator (\w+)/.exec(member)?.[1];
    return written !== undefined && (keywordTypes.get(written) ?? written) === name;
  });
}
