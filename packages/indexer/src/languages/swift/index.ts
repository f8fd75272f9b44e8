import type { Language } from '../language.ts';
import { tableExtractor } from '../light/extractor.ts';
import { declarations } from './declarations.ts';
import { expressions } from './expressions.ts';
import { createModuleLookup } from './module-lookup.ts';

export const language: Language = {
  extract: tableExtractor('swift', [declarations, expressions]),
  createModuleLookup,
  implicitThis: true,
  overloads: true,
};
