import type { Language } from '../language.ts';
import { tableExtractor } from '../light/extractor.ts';
import { namespaceLookup } from '../light/namespaces.ts';
import { declarations } from './declarations.ts';
import { expressions } from './expressions.ts';

export const language: Language = {
  extract: tableExtractor('php', [declarations, expressions]),
  // A function of its own, or it would share its namespaces with other languages.
  createModuleLookup: (repo) => namespaceLookup(repo),
};
