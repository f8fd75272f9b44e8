import { describeError, GortexError } from '../gortex-error.ts';

/** Unicode mode refuses harmless escapes such as `\-`, so only patterns that need it get it. */
const needsUnicodeMode = /(?<!\\)(?:\\\\)*\\[pPu]\{/;

/** Reads the regex of a text search, in the same way where it is checked and where it runs. */
export function compileRegex(pattern: string, ignoreCase: boolean): RegExp {
  try {
    return new RegExp(
      pattern,
      `${ignoreCase ? 'i' : ''}${needsUnicodeMode.test(pattern) ? 'u' : ''}`,
    );
  } catch (error) {
    const cure = 'correct it, or leave regex off to find the text as it is';
    throw new GortexError('usage', `${describeError(error)}; ${cure}`);
  }
}

export function escapeRegex(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
}
