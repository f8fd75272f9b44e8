import type { Language } from '../language.ts';
import { intrinsic, missingMember } from './intrinsics.ts';
import { library } from './library.ts';
import { createModuleLookup } from './modules/module-lookup.ts';

/** TypeScript and JavaScript, with JSX and with the scripts and templates of Vue and Svelte. */
export const language: Language = {
  async extract(source, facts) {
    const { extract } = await import('./extract.ts');
    extract(source, facts);
  },
  createModuleLookup,
  library,
  builtins: { root: 'Object', string: 'String', function: 'Function', tuple: 'Array' },
  wrappers: ['Promise', 'PromiseLike'],
  intrinsic,
  missingMember,
};
