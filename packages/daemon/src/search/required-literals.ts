const quantifier = /^(?:[*+?]|\{\d+(?:,\d*)?\})\??/;
/** An escape with all that belongs to it, such as `\x41` or `\k<name>`. */
const escape = /^\\(?:[pu]\{[^}]*\}|x[\da-f]{0,2}|u[\da-f]{0,4}|c.?|k<[^>]*>|\d+|.)/is;
const characterClass = /^\[(?:\\.|[^\\\]])*\]/s;

/**
 * Finds text that a match of a valid regex must hold: for each top-level alternative, a list of
 * literals that all occur in it. It errs towards fewer literals, and skips groups.
 */
export function requiredLiterals(pattern: string): string[][] {
  const alternatives: string[][] = [];
  let literals = [''];
  for (let rest = pattern; rest;) {
    const atom = firstAtom(rest);
    const repeat = quantifier.exec(rest.slice(atom.length))?.[0] ?? '';
    rest = rest.slice(atom.length + repeat.length);
    const character = repeat ? undefined : literalCharacter(atom);
    if (atom === '|') {
      alternatives.push(literals);
      literals = [''];
    } else if (character === undefined) literals.push('');
    else literals[literals.length - 1] += character;
  }
  return [...alternatives, literals].map((list) => list.filter(Boolean));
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
