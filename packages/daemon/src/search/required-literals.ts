const quantifier = /^(?:[*+?]|\{\d+(?:,\d*)?\})\??/;
/** An escape with all that belongs to it, such as `\x41` or `\k<name>`. */
const escape = /^\\(?:[pu]\{[^}]*\}|x[\da-f]{0,2}|u[\da-f]{0,4}|c.?|k<[^>]*>|\d+|.)/is;
const characterClass = /^\[(?:\\.|[^\\\]])*\]/s;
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
    for (const { atom, repeated } of terms) {
      const character = repeated ? undefined : literalCharacter(atom);
      if (character === undefined) literals.push('');
      else literals[literals.length - 1] += character;
      // One group is enough, and more would multiply the alternatives.
      const group = repeated || depth === maxGroupDepth ? undefined : plainGroup.exec(atom)?.[1];
      if (group) choices ??= requiredLiterals(group, depth + 1);
    }
    return (choices ?? [[]]).map((choice) => [...literals.filter(Boolean), ...choice]);
  });
}

interface Term {
  readonly atom: string;
  readonly repeated: boolean;
}

function splitAlternatives(pattern: string): Term[][] {
  const alternatives: Term[][] = [[]];
  for (let rest = pattern; rest;) {
    const atom = firstAtom(rest);
    const repeat = quantifier.exec(rest.slice(atom.length))?.[0] ?? '';
    rest = rest.slice(atom.length + repeat.length);
    if (atom === '|') alternatives.push([]);
    else alternatives.at(-1)?.push({ atom, repeated: repeat !== '' });
  }
  return alternatives;
}

function firstAtom(pattern: string): string {
  let depth = 0;
  let end = 0;
  do {
    const rest = pattern.slice(end);
    const token = escape.exec(rest)?.[0] ?? characterClass.exec(rest)?.[0] ?? rest.charAt(0);
    if (token === '(') depth++;
    if (token === ')') depth--;
    end += token.length;
  } while (depth > 0 && end < pattern.length);
  return pattern.slice(0, end);
}

function literalCharacter(atom: string): string | undefined {
  if (/^\\[^\w\s]$/.test(atom)) return atom.charAt(1);
  return /^[^\\.^$|\ud800-\udfff]$/.test(atom) ? atom : undefined;
}
