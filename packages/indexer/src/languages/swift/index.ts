import { unresolved } from '../../resolver/meaning.ts';
import { blank } from '../blank.ts';
import type { Language } from '../language.ts';
import { tableExtractor } from '../light/extractor.ts';
import { declarations } from './declarations.ts';
import { expressions } from './expressions.ts';
import { createModuleLookup } from './module-lookup.ts';

const extract = tableExtractor('swift', [declarations, expressions]);

const directiveLine = /^[ \t]*#(?:if|elseif|else|endif)\b.*/gm;
const availability = /#(?:un)?available\([^()]*\)/g;
const macroSign = /(?<=[\s([,:])#(?=[a-z])/gi;

/** The grammar stumbles over `#`. Without it, all branches are read and a macro looks like a call. */
function blankDirectives(text: string): string {
  return text
    .replace(directiveLine, blank)
    .replace(availability, (test) => 'true'.padEnd(test.length))
    .replace(macroSign, ' ');
}

export const language: Language = {
  extract: ({ path, text }, facts) => extract({ path, text: blankDirectives(text) }, facts),
  createModuleLookup,
  implicitThis: true,
  overloads: true,
  // Any type can be extended, so even a call on a string may be one of the repo's.
  missingMember: () => unresolved,
};
