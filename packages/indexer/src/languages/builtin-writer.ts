import type { Expression } from '../facts/expression.ts';
import type { FactsBuilder } from '../facts/facts-builder.ts';

/** Gives a value of a built-in type, and writes each type only once for a file. */
export function builtinWriter(facts: FactsBuilder): (name: string) => Expression {
  const written = new Map<string, Expression>();
  return (name) => {
    let instance = written.get(name);
    if (instance === undefined) written.set(name, (instance = facts.builtinInstance(name)));
    return instance;
  };
}
