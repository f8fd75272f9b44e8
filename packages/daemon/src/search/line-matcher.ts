import { describeError, GortexError, type TextQuery } from '@gortex/core-graph';
import { requiredLiterals } from './required-literals.ts';
import { mayHoldAll, type TrigramFilter, trigramsOf } from './trigram-filter.ts';

/** With these a pattern could miss in a whole file what it finds in a line, or take far longer. */
const needsSingleLines = /\(\?<?!|\[\^|\\[DW]|\\s\\S|\\S\\s/;
const needsUnicodeMode = /\\[pPu]\{/;
const maxLineLength = 240;
const contextBeforeMatch = 60;

/** Finds the lines that match a query. A match never spans lines. */
export class LineMatcher {
  readonly #pattern: RegExp;
  /** Runs over a whole file, and stops at least once in each line that the pattern matches. */
  readonly #locator: RegExp;
  readonly #trigrams: readonly (readonly number[])[];

  constructor({ query, regex, ignoreCase }: Pick<TextQuery, 'query' | 'regex' | 'ignoreCase'>) {
    const source = regex ? query : escape(query);
    const flags = `${ignoreCase ? 'i' : ''}${regex && needsUnicodeMode.test(query) ? 'u' : ''}`;
    this.#pattern = compile(source, flags);
    const alternatives = regex ? requiredLiterals(query) : [[query]];
    this.#trigrams = alternatives.map((literals) => literals.flatMap(trigramsOf));
    this.#locator = compile(locatorSource(source, alternatives), `${flags}gm`);
  }

  mayMatch(filter: TrigramFilter): boolean {
    return this.#trigrams.some((trigrams) => mayHoldAll(filter, trigrams));
  }

  /** The offsets at which the matching lines start. */
  findLines(text: string): number[] {
    const starts: number[] = [];
    for (let from = 0; from < text.length;) {
      this.#locator.lastIndex = from;
      const at = this.#locator.exec(text)?.index;
      if (at === undefined) break;
      const start = at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
      if (start < text.length && this.#pattern.test(lineAt(text, start))) starts.push(start);
      from = endOfLine(text, at) + 1;
    }
    return starts;
  }

  /** The line that starts at an offset, or of a long line the part around its match. */
  excerpt(text: string, start: number): string {
    const line = lineAt(text, start);
    if (line.length <= maxLineLength) return line;
    const from = Math.max(0, line.search(this.#pattern) - contextBeforeMatch);
    const part = line.slice(from, from + maxLineLength).replace(/\p{Surrogate}/gu, '');
    return `${from > 0 ? '…' : ''}${part}${from + maxLineLength < line.length ? '…' : ''}`;
  }
}

function locatorSource(source: string, alternatives: readonly (readonly string[])[]): string {
  const longest = alternatives.map(
    (literals) => literals.toSorted((a, b) => b.length - a.length)[0] ?? '',
  );
  if (longest.every((literal) => literal.length >= 3)) return longest.map(escape).join('|');
  return needsSingleLines.test(source) ? '' : source;
}

function lineAt(text: string, start: number): string {
  const end = endOfLine(text, start);
  return text.slice(start, end > start && text[end - 1] === '\r' ? end - 1 : end);
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function escape(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
}

function compile(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new GortexError('usage', `${describeError(error)}; correct the regex`);
  }
}
