import { collections } from './collections.ts';
import { concurrency } from './concurrency.ts';
import { core } from './core.ts';
import { functions } from './functions.ts';
import { inputOutput } from './input-output.ts';

/**
 * The standard types that carry a repo's types through, and the results that most often decide
 * between overloads. The first method of a functional interface is the one that a lambda gives.
 * One declaration with `Object...` stands for all overloads that have the same result.
 */
export const library: Readonly<Record<string, string>> = {
  ...core,
  ...functions,
  ...collections,
  ...concurrency,
  ...inputOutput,
};
