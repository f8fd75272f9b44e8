import type { Expression } from '../../facts/expression.ts';
import type { FactsBuilder } from '../../facts/facts-builder.ts';

/** The library's name for `T[]`. Like those of the primitives, no program can mean it by accident. */
export const arrayType = '$Array';

/** In the order in which they widen. */
export const numericTypes = ['$byte', '$short', '$char', '$int', '$long', '$float', '$double'];

export const boxes: ReadonlyMap<string, string> = new Map([
  ['$boolean', 'Boolean'],
  ['$byte', 'Byte'],
  ['$short', 'Short'],
  ['$char', 'Character'],
  ['$int', 'Integer'],
  ['$long', 'Long'],
  ['$float', 'Float'],
  ['$double', 'Double'],
]);

export const primitives: ReadonlyMap<string, string> = new Map(
  [...boxes].map(([primitive, box]) => [box, primitive]),
);

export const builtins = { root: 'Object', string: 'String' };

/** Gives a value of a built-in type, and writes each type only once for a file. */
export function builtinWriter(facts: FactsBuilder): (name: string) => Expression {
  const written = new Map<string, Expression>();
  return (name) => {
    let instance = written.get(name);
    if (instance === undefined) written.set(name, (instance = facts.builtinInstance(name)));
    return instance;
  };
}
