import type { Language } from '../language.ts';
import { library } from './library.ts';
import { createModuleLookup } from './module-lookup.ts';
import { intrinsic, missingMember } from './type-rules.ts';

export const language: Language = {
  async extract({ text }, facts) {
    const [{ loadParser }, { extractFile }] = await Promise.all([
      import('../../syntax/parser.ts'),
      import('./declarations.ts'),
    ]);
    const { root, firstError } = (await loadParser('go')).parse(text);
    facts.syntaxError(firstError);
    extractFile({ facts, locals: new Set() }, root, text);
  },
  createModuleLookup,
  library,
  builtins: { string: 'string' },
  structuralTyping: true,
  intrinsic,
  missingMember,
};
