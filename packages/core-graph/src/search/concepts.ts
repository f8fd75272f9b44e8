import { stemmer } from 'stemmer';
import { relativesOf } from './related-words.ts';
import { stopWords } from './stop-words.ts';
import { splitWords } from './words.ts';

/** One thing that a sentence speaks of, as the stems that code may use for it. */
export interface Concept {
  /** The word itself, its abbreviations, and the compounds that it makes with its neighbours. */
  readonly same: readonly string[];
  readonly similar: readonly string[];
}

/** What a similar word is worth beside the word itself. */
export const similarWeight = 0.6;

/** Bounds the work for a pasted page of text. */
const maxConcepts = 24;

export function conceptsOf(text: string): Concept[] {
  const words = splitWords(text);
  const onlyStopWords = words.every((word) => stopWords.has(word));
  const concepts = new Map<string, Concept>();
  for (const [index, word] of words.entries()) {
    const stem = stemmer(word);
    if ((stopWords.has(word) && !onlyStopWords) || concepts.has(stem)) continue;
    const { abbreviations, synonyms } = relativesOf(stem);
    const compounds = [(words[index - 1] ?? '') + word, word + (words[index + 1] ?? '')];
    const same = new Set([stem, ...abbreviations, ...compounds.map((each) => stemmer(each))]);
    const similar = [...synonyms, ...kindredStems(stem)].filter((other) => !same.has(other));
    concepts.set(stem, { same: [...same], similar });
    if (concepts.size === maxConcepts) break;
  }
  return [...concepts.values()];
}

/** A text that tells what some code does. */
export interface Description {
  readonly text: string;
  readonly concepts: readonly Concept[];
  readonly matcher: ConceptMatcher;
  readonly sentence: boolean;
}

let lastDescription: Description | undefined;

/** One query is put to many repos in a row, and is taken apart for the first of them. */
export function describedBy(text: string): Description {
  if (lastDescription?.text === text) return lastDescription;
  const concepts = conceptsOf(text);
  const sentence = splitWords(text).some((word) => stopWords.has(word));
  return (lastDescription = { text, concepts, matcher: new ConceptMatcher(concepts), sentence });
}

/** What a text might be quoting, as the starts of words: its acronyms and its pairs of telling words. */
export function phrasesOf(text: string): string[][] {
  const words = splitWords(text).map((word) => (stopWords.has(word) ? '' : rootOf(stemmer(word))));
  const pairs = words.map((word, index) => [word, words[index + 1] ?? '']);
  const acronyms = text.match(/\b[A-Z][A-Z\d]{3,}\b/g)?.map((acronym) => [acronym]) ?? [];
  return [...acronyms, ...pairs.filter((pair) => pair.every(Boolean))].slice(0, maxConcepts);
}

/** What all the words with a stem start with. A stemmer may have written its last letters itself. */
function rootOf(stem: string): string {
  return stem.replace(/(?<=b)le?$|(?<=.)[ei]$/, '');
}

/** Code names a thing for what it does, and a stemmer keeps `parser` apart from `parse`. */
function kindredStems(stem: string): string[] {
  const action = /^(.{4,})[eo]r$/.exec(stem)?.[1];
  return (action ? [action, `${action}e`] : [`${stem.replace(/e$/, '')}er`]).map((each) =>
    stemmer(each),
  );
}

/** Tells how well texts speak of each concept, and remembers the words that it has seen. */
export class ConceptMatcher {
  readonly #concepts: readonly Concept[];
  readonly #none: readonly number[];
  /** Rules out most texts and words before they are split or stemmed. */
  readonly #roots: RegExp;
  readonly #known = new Map<string, readonly number[] | undefined>();
  #folder: { readonly path: string; readonly strengths: readonly number[] } | undefined;

  constructor(concepts: readonly Concept[]) {
    this.#concepts = concepts;
    this.#none = concepts.map(() => 0);
    const stems = concepts.flatMap(({ same, similar }) => [...same, ...similar]);
    this.#roots = new RegExp(stems.map(rootOf).join('|'), 'i');
  }

  /** For each concept, from 0 to 1. */
  strengths(text: string): readonly number[] {
    if (!this.#roots.test(text.normalize())) return this.#none;
    const strengths = [...this.#none];
    for (const word of splitWords(text)) {
      this.#match(word)?.forEach((strength, index) => {
        strengths[index] = Math.max(strengths[index]!, strength);
      });
    }
    return strengths;
  }

  /** The same for a file's path, less its extension. Files of one folder are best given in a row. */
  strengthsOfPath(path: string): readonly number[] {
    const cut = path.lastIndexOf('/') + 1;
    const folder = path.slice(0, cut);
    if (this.#folder?.path !== folder)
      this.#folder = { path: folder, strengths: this.strengths(folder) };
    const ofFolder = this.#folder.strengths;
    const ofName = this.strengths(path.slice(cut).replace(/\.\w+$/, ''));
    if (ofName === this.#none) return ofFolder;
    return ofName.map((strength, index) => Math.max(strength, ofFolder[index]!));
  }

  /** How much of a name the concepts account for, from 0 to 1. */
  shareOf(name: string): number {
    const words = splitWords(name).filter((word) => !stopWords.has(word));
    const sum = words.reduce((total, word) => total + Math.max(...(this.#match(word) ?? [0])), 0);
    return sum / Math.max(1, words.length);
  }

  #match(word: string): readonly number[] | undefined {
    if (!this.#roots.test(word)) return undefined;
    if (!this.#known.has(word)) {
      const stem = stemmer(word);
      const strengths = this.#concepts.map(({ same, similar }) =>
        same.includes(stem) ? 1 : similar.includes(stem) ? similarWeight : 0,
      );
      this.#known.set(word, strengths.some(Boolean) ? strengths : undefined);
    }
    return this.#known.get(word);
  }
}

/** How much it says that one of `all` things has a word which `having` of them have. */
export function rarity(having: number, all: number): number {
  return Math.log(1 + (all - having + 0.5) / (having + 0.5));
}
