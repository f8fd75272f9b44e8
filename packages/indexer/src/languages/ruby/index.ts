import { unresolved } from '../../resolver/meaning.ts';
import type { Language } from '../language.ts';
import { tableExtractor } from '../light/extractor.ts';
import { includeLookup } from '../light/include-graph.ts';
import { intrinsic } from './constants.ts';
import { declarations } from './declarations.ts';
import { expressions } from './expressions.ts';

export const language: Language = {
  extract: tableExtractor('ruby', [declarations, expressions]),
  createModuleLookup: includeLookup,
  intrinsic,
  // Any type can be extended, so even a call on a string may be one of the repo's.
  missingMember: () => unresolved,
};
