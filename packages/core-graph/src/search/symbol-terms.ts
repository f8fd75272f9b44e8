import { stemmer } from 'stemmer';
import { fileIdOf, symbolKey } from '../store/index-rows.ts';
import type { SiteRow, SymbolKey, SymbolRow } from '../store/index-rows.ts';
import { declarationWords, stopWords } from './stop-words.ts';
import { WordCache } from './word-cache.ts';
import { containerOf, splitWords } from './words.ts';

/**
 * A term starts with the mark of its field. Columns of FTS5 would need positions to be stored, which
 * take several times the space.
 */
export const fieldMarks = {
  name: '',
  container: '.',
  doc: '#',
  signature: '(',
  body: '$',
} as const;
export type Field = keyof typeof fieldMarks;

/** Names with more letters than this count as equally long. */
export const maxNameLength = 32;

/** The term of every name whose words have this many letters. Short names fit a query best. */
export function lengthTerm(letters: number): string {
  return `=${Math.min(letters, maxNameLength)}`;
}

/** Past this many, further words of a body say little about it. */
const maxFieldTerms = 64;

export interface FileRows {
  readonly symbols: readonly Pick<
    SymbolRow,
    'key' | 'name' | 'qualifiedName' | 'signature' | 'doc'
  >[];
  /** In source order. */
  readonly sites: readonly Pick<SiteRow, 'source' | 'name'>[];
}

/** A stem, shared by every word that has it. */
interface Stem {
  readonly text: string;
  /** The last symbol that was given this stem, which spares a set for each symbol. */
  holder: number;
  /** As it is written in each field, once it has been. */
  readonly terms: Record<'doc' | 'signature' | 'body', string | undefined>;
}

interface Name {
  readonly asName: string;
  readonly stems: readonly Stem[];
}

/**
 * What symbols are searched by. Names and containers keep their words as written, so that the start
 * of one finds them. Every other stem is kept once, in the most telling field that has it.
 */
export class SymbolTerms {
  readonly #names = new Map<string, Name>();
  readonly #containers = new Map<string, string>();
  readonly #stemsByText = new Map<string, readonly Stem[]>();
  readonly #stemsByWord = new Map<string, Stem>();
  readonly #words = new WordCache((word) => this.#stemsOf(word));
  readonly #stems = new Map<string, Stem>();
  #symbolCount = 0;

  /** How many texts it remembers. */
  get size(): number {
    return this.#names.size + this.#stemsByText.size;
  }

  /** Depends on nothing but the rows given. A file's own symbol has no terms. */
  ofFile({ symbols, sites }: FileRows): Map<SymbolKey, string> {
    // By ordinal, since keys are too large to be cheap in a map.
    const first = symbolKey(fileIdOf(symbols[0]?.key ?? 0), 0);
    const bodies: (readonly Stem[])[][] = [];
    for (const { source, name } of sites) (bodies[source - first] ??= []).push(this.#stemsOf(name));
    const terms = new Map<SymbolKey, string>();
    for (const symbol of symbols) {
      if (symbol.qualifiedName === '') continue;
      const name = this.#name(symbol.name);
      const holder = ++this.#symbolCount;
      for (const stem of name.stems) stem.holder = holder;
      terms.set(
        symbol.key,
        name.asName +
          this.#container(containerOf(symbol)) +
          this.#unused(this.#words.valuesIn(symbol.doc), 'doc', holder) +
          this.#unused(this.#words.valuesIn(symbol.signature), 'signature', holder) +
          this.#unused(bodies[symbol.key - first] ?? [], 'body', holder),
      );
    }
    return terms;
  }

  #name(text: string): Name {
    let name = this.#names.get(text);
    if (!name) {
      const words = splitWords(text);
      const asName = lengthTerm(words.join('').length) + this.#asWritten(words, fieldMarks.name);
      name = { asName, stems: this.#stemsOfWords(text, words) };
      this.#names.set(text, name);
    }
    return name;
  }

  #container(text: string): string {
    let terms = this.#containers.get(text);
    if (terms === undefined)
      this.#containers.set(text, (terms = this.#asWritten(splitWords(text), fieldMarks.container)));
    return terms;
  }

  #asWritten(words: readonly string[], mark: string): string {
    let terms = words.length > 1 ? ` ${mark}${words.join('')}` : '';
    for (const word of words) {
      const { text } = this.#stem(word);
      terms += text === word ? ` ${mark}${word}` : ` ${mark}${word} ${mark}${text}`;
    }
    return terms;
  }

  /** The terms for those stems of the words that the holder does not have yet. */
  #unused(words: readonly (readonly Stem[])[], field: keyof Stem['terms'], holder: number): string {
    let terms = '';
    let count = 0;
    for (let index = 0; index < words.length && count < maxFieldTerms; index++) {
      const stems = words[index]!;
      for (let at = 0; at < stems.length; at++) {
        const stem = stems[at]!;
        if (stem.holder === holder) continue;
        stem.holder = holder;
        terms += stem.terms[field] ??= ` ${fieldMarks[field]}${stem.text}`;
        count++;
      }
    }
    return terms;
  }

  #stemsOf(text: string): readonly Stem[] {
    let stems = this.#stemsByText.get(text);
    if (!stems) this.#stemsByText.set(text, (stems = this.#stemsOfWords(text, splitWords(text))));
    return stems;
  }

  #stemsOfWords(text: string, words: readonly string[]): readonly Stem[] {
    if (words.length === 1 && declarationWords.has(text.toLowerCase())) return [];
    return words.filter(isTelling).map((word) => this.#stem(word));
  }

  #stem(word: string): Stem {
    let stem = this.#stemsByWord.get(word);
    if (!stem) {
      const text = stemmer(word);
      stem = this.#stems.get(text) ?? {
        text,
        holder: 0,
        terms: { doc: undefined, signature: undefined, body: undefined },
      };
      this.#stems.set(text, stem);
      this.#stemsByWord.set(word, stem);
    }
    return stem;
  }
}

function isTelling(word: string): boolean {
  return word.length > 1 && !stopWords.has(word);
}
