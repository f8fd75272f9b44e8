import type { Span } from '../../../facts/definition-draft.ts';

/** The offset of the first fatal error in a text, if it has one. */
export type FindError = (text: string) => number | undefined;

/** Beyond this many, broken statements are dropped whole, which keeps the time linear. */
const maxMendedStatements = 32;
const maxEnclosingBlocks = 4;

const statementStart = /(?<!^@.*\r?\n)^(?=[\p{L}_$@])/mu;

/**
 * The parser keeps nothing of a file with a fatal error, so this blanks out as little as lets the
 * rest parse. Every offset stays as it was.
 */
export function repair(text: string, findError: FindError): string {
  let budget = maxMendedStatements;
  const repairStatement = (statement: string) => {
    if (findError(statement) === undefined) return statement;
    return (budget-- > 0 && mend(statement, findError)) || blank(statement);
  };
  return mend(text, findError, 'lines') ?? text.split(statementStart).map(repairStatement).join('');
}

/** Spaces in place of all but the line breaks. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]+/g, (line) => ' '.repeat(line.length));
}

function mend(text: string, findError: FindError, reach?: 'lines'): string | undefined {
  const offset = Math.min(findError(text) ?? 0, text.trimEnd().length - 1);
  const line = lineAround(text, offset);
  const attempts = [line, lineBefore(text, line)].map((span) => without(text, span));
  if (reach !== 'lines') {
    attempts.unshift(text.replace(/\n$/, '}'));
    for (const block of enclosingBlocks(text, line)) attempts.push(without(text, block));
  }
  return attempts.find((attempt) => findError(attempt) === undefined);
}

function without(text: string, { start, end }: Span): string {
  return text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end);
}

function lineAround(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset);
  return { start: text.lastIndexOf('\n', offset - 1) + 1, end: end < 0 ? text.length : end };
}

function lineBefore(text: string, line: Span): Span {
  return lineAround(text, text.slice(0, line.start).trimEnd().length - 1);
}

/** By indentation, from the inside out: first each block's body, and then the whole of it. */
function enclosingBlocks(text: string, errorLine: Span): Span[] {
  const blocks: Span[] = [];
  const indentOf = ({ start, end }: Span) => text.slice(start, end).search(/\S/);
  let indent = Infinity;
  let line = errorLine;
  while (indent > 0 && blocks.length < 2 * maxEnclosingBlocks) {
    if (indentOf(line) < indent) {
      indent = indentOf(line);
      const dedent = new RegExp(`^[ \\t]{0,${Math.max(indent, 0)}}\\S`, 'gm');
      dedent.lastIndex = line.end;
      const end = dedent.exec(text)?.index ?? text.length;
      blocks.push({ start: line.end, end }, { start: line.start, end: lineAround(text, end).end });
    }
    if (line.start === 0) break;
    line = lineBefore(text, line);
  }
  return blocks;
}
