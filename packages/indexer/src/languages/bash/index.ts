import type { Language } from '../language.ts';
import { tableExtractor } from '../light/extractor.ts';
import { includeLookup } from '../light/include-graph.ts';
import { rules } from './rules.ts';

export const language: Language = {
  extract: tableExtractor('bash', [rules]),
  createModuleLookup: includeLookup,
};
