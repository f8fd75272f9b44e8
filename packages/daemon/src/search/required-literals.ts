import { literalCharacter, splitAlternatives } from './regex-terms.ts';

/** A group that must match, as opposed to a lookaround. */
const plainGroup = /^\((?:\?:|(?!\?))(.*)\)$/s;
const maxGroupDepth = 8;

/**
 * Finds text that a match of a valid regex must hold, as alternatives: all the literals of one of
 * them occur in it. It errs towards fewer literals.
 */
export function requiredLiterals(pattern: string, depth = 0): string[][] {
  return splitAlternatives(pattern).flatMap((terms) => {
    const literals = [''];
    let choices: string[][] | undefined;
    for (const term of terms) {
      const character = literalCharacter(term);
      if (character === undefined) literals.push('');
      else literals[literals.length - 1] += character;
      // One group is enough, and more would multiply the alternatives.
      const group =
        term.repeat || depth === maxGroupDepth ? undefined : plainGroup.exec(term.atom)?.[1];
      if (group) choices ??= requiredLiterals(group, depth + 1);
    }
    return (choices ?? [[]]).map((choice) => [...literals.filter(Boolean), ...choice]);
  });
}
