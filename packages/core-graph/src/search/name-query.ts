import { fieldMarks, lengthTerm } from './symbol-terms.ts';
import { containerOf, splitWords } from './words.ts';

export const sameWordsFit = 1100;
/** The best fit of a name whose words are not just those of the query. */
export const qualifiedFit = 950;
const partialFit = 300;
/** That of a name which the index matches only by a stem, or which was not read. */
export const leastFit = 260;

interface Named {
  readonly name: string;
  readonly qualifiedName: string;
}

/** A search query, as words that must each begin a word of a symbol's name or of its container. */
export class NameQuery {
  readonly words: readonly string[];
  readonly joined: string;
  readonly #split = new Map<string, readonly string[]>();

  constructor(text: string) {
    const words = splitWords(text);
    this.words = [...new Set(words)];
    this.joined = words.join('');
  }

  /**
   * Selects the symbols that fit, in the language of FTS5. Words hold only letters and digits, so
   * they stay text. Those in `whole` are not taken for the start of a longer word.
   */
  expression(whole: readonly string[]): string {
    const term = (mark: string, word: string) =>
      `"${mark}${word}"${whole.includes(word) ? '' : '*'}`;
    const inName = this.words.map((word) => term(fieldMarks.name, word));
    if (inName.length === 1) return inName.join('');
    const anywhere = this.words.map(
      (word, index) => `(${inName[index]} OR ${term(fieldMarks.container, word)})`,
    );
    return `(${anywhere.join(' AND ')} AND (${inName.join(' OR ')})) OR "${this.joined}"*`;
  }

  /** Selects every name with the same words, and few others. */
  get sameWordsExpression(): string {
    return `"${this.joined}" AND "${lengthTerm(this.joined.length)}"`;
  }

  /** For a symbol that the expression selects. */
  fit(symbol: Named): number {
    const name = this.#wordsOf(symbol.name);
    const joined = name.join('');
    if (joined === this.joined) return sameWordsFit;
    if (joined.startsWith(this.joined)) {
      const wholeWords = this.words.every((word) => name.includes(word));
      return partialScore(this.joined.length / joined.length, wholeWords) + 40;
    }
    const inName = this.words.filter((word) => beginsOne(word, name));
    const elsewhere = this.words.filter((word) => !inName.includes(word));
    if (inName.length === 0 || !this.#inContainer(elsewhere, symbol)) return leastFit;
    const endsInName = inName.includes(this.words.at(-1)!);
    if (endsInName && name.every((word) => inName.includes(word))) return qualifiedFit;
    const outOf = endsInName ? joined.length : Math.max(joined.length, this.joined.length);
    const share = Math.min(1, inName.join('').length / outOf);
    const wholeWords = inName.every((word) => name.includes(word));
    return partialScore(share, wholeWords) - 20 * Math.min(2, elsewhere.length);
  }

  #inContainer(words: readonly string[], symbol: Named): boolean {
    if (words.length === 0) return true;
    const container = this.#wordsOf(containerOf(symbol));
    return words.every((word) => beginsOne(word, container) || container.join('').startsWith(word));
  }

  #wordsOf(name: string): readonly string[] {
    let words = this.#split.get(name);
    if (!words) this.#split.set(name, (words = splitWords(name)));
    return words;
  }
}

function partialScore(shareOfName: number, wholeWords: boolean): number {
  return partialFit + Math.round(300 * shareOfName) + (wholeWords ? 100 : 0);
}

function beginsOne(prefix: string, words: readonly string[]): boolean {
  return words.some((word) => word.startsWith(prefix));
}
