import type { DefinitionOptions } from './definition-draft.ts';

const maxSignatureLength = 200;
const maxDocLength = 240;

const commentMarks = /^[ \t]*(?:\/\*+!?|\/\/+!?|#+|\*+(?!\/))|\*+\/[ \t\r]*$/gm;
/** The line breaks, and the trailing comma, of parameters that are written one to a line. */
const wrappedList = /(\()\r?\n\s*|,?\r?\n[ \t]*(\))/g;

/** A declaration's header on one line. */
export function signatureText(text: string, { header, span }: DefinitionOptions): string {
  const { start, end } = header ?? span;
  let source = text.slice(start, Math.min(end, start + 4 * maxSignatureLength));
  if (!header) source = source.split('\n', 1)[0]!;
  else if (source.includes('\n')) source = source.replace(wrappedList, '$1$2');
  return shorten(source, maxSignatureLength).replace(/\s*[{:;]$/, '');
}

/** The first paragraph of a comment or docstring, on one line. */
export function docText(doc: string | undefined): string {
  if (!doc) return '';
  const prose = doc.slice(0, 3 * maxDocLength).replace(commentMarks, '');
  return shorten(prose.trim().split(/\n\s*[\n@]/, 1)[0]!, maxDocLength);
}

function shorten(text: string, maxLength: number): string {
  const line = text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  if (line.length <= maxLength) return line;
  return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
