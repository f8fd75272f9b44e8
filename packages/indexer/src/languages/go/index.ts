import type { Language } from '../language.ts';
import { treeSitterExtractor } from '../tree-sitter-extractor.ts';
import { extractFile } from './declarations.ts';
import { library } from './library.ts';
import { createModuleLookup } from './module-lookup.ts';
import { intrinsic, missingMember } from './type-rules.ts';

const extract = treeSitterExtractor('go', extractFile);

export const language: Language = {
  // The grammar wants a line break after a last declaration of a type, and Go does not.
  extract: ({ path, text }, facts) => extract({ path, text: `${text}\n` }, facts),
  createModuleLookup,
  library,
  builtins: { string: 'string' },
  structuralTyping: true,
  intrinsic,
  missingMember,
};
