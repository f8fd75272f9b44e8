import type { Language } from '../language.ts';
import { includesOf } from '../light/include-graph.ts';
import { declarations } from './declarations.ts';
import { expressions } from './expressions.ts';
import { familyExtractor } from './extractor.ts';
import { createModuleLookup } from './module-lookup.ts';
import { preprocessor } from './preprocessor.ts';
import { plainC } from './plain-c.ts';
import { declarationsOf } from './prototypes.ts';
import { types } from './types.ts';

export const language: Language = {
  extract: familyExtractor('c', preprocessor, types, declarations, expressions, plainC),
  createModuleLookup,
  preread(file) {
    includesOf(file);
    declarationsOf(file);
  },
  lookupFindsOutward: true,
};
