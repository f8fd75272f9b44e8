const quantifier = /^(?:[*+?]|\{\d+(?:,\d*)?\})\??/;
/** An escape with all that belongs to it, such as `\x41` or `\k<name>`. */
const escape = /^\\(?:[pPu]\{[\w=]*\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|c[a-zA-Z]|k<[^>()|]*>|\d+|.)/s;
const characterClass = /^\[(?:\\.|[^\\\]])*\]/s;

/** A character, class, assertion or whole group of a regex. */
export interface Term {
  readonly atom: string;
  /** Its quantifier, or empty. */
  readonly repeat: string;
}

/** The terms of each outermost alternative of a valid regex. */
export function splitAlternatives(pattern: string): Term[][] {
  const alternatives: Term[][] = [[]];
  for (let rest = pattern; rest;) {
    const atom = firstAtom(rest);
    const repeat = quantifier.exec(rest.slice(atom.length))?.[0] ?? '';
    rest = rest.slice(atom.length + repeat.length);
    if (atom === '|') alternatives.push([]);
    else alternatives.at(-1)?.push({ atom, repeat });
  }
  return alternatives;
}

/** The one character that a term matches, if it is that plain. */
export function literalCharacter({ atom, repeat }: Term): string | undefined {
  if (repeat !== '') return undefined;
  if (/^\\[^\w\s]$/.test(atom)) return atom.charAt(1);
  return /^[^\\.^$|\ud800-\udfff]$/.test(atom) ? atom : undefined;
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
