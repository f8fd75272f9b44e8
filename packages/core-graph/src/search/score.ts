import { type SymbolKind, typeKinds } from '../vocabulary.ts';
import type { FileRole } from './file-role.ts';
import { fieldMarks } from './symbol-terms.ts';
import { containerOf, splitWords } from './words.ts';

// A score is how well the symbol fits plus its standing. Neither looks at any other repo, so
// scores from different stores can be compared.

export const exactFit = 1200;
export const maxScore = 2000;

const sameWordsFit = 1100;
const qualifiedFit = 950;
const partialFit = 300;
const coverageFit = 720;
const nameShareFit = 130;
const valueKinds: ReadonlySet<SymbolKind> = new Set(['field', 'variable', 'constant', 'module']);
/** What is described is seldom a place that holds a value, and a sentence tells of an action. */
const valueWeight = 0.72;
const typeInSentenceWeight = 0.88;
/** Beside a name, a description leaves more doubt, which popularity should not settle alone. */
const standingWeight = 0.8;

const rolePenalty: Record<FileRole, number> = {
  source: 0,
  generated: 150,
  test: 200,
  vendored: 250,
};

const kindBonus: Record<SymbolKind, number> = {
  class: 40,
  interface: 40,
  struct: 40,
  enum: 40,
  trait: 40,
  function: 40,
  type: 30,
  macro: 30,
  method: 25,
  constant: 15,
  module: 10,
  variable: 10,
  constructor: 0,
  field: 0,
};

export interface Standing {
  readonly kind: SymbolKind;
  readonly exported: boolean;
  readonly role: FileRole;
  /** The sites in its own repo that use the symbol. */
  readonly uses: number;
}

export function standingScore({ kind, exported, role, uses }: Standing): number {
  const popularity = Math.min(90, Math.round(10 * Math.log2(1 + uses)));
  return kindBonus[kind] + (exported ? 10 : 0) + popularity - rolePenalty[role];
}

export interface Likeness {
  /** How much of the description the symbol has, from 0 to about 1. */
  readonly coverage: number;
  /** How much of the symbol's name the description has, from 0 to 1. */
  readonly share: number;
  readonly sentence: boolean;
}

export function descriptionScore(
  { coverage, share, sentence }: Likeness,
  standing: Standing,
): number {
  const { kind, role } = standing;
  const fit = Math.min(1, coverage) * (coverageFit + nameShareFit * share);
  const typeWeight = sentence && typeKinds.has(kind) ? typeInSentenceWeight : 1;
  const weight = valueKinds.has(kind) ? valueWeight : typeWeight;
  const merit = standingScore({ ...standing, role: 'source' });
  return Math.round(weight * fit + standingWeight * merit) - rolePenalty[role];
}

/** The score of a symbol of which only the index and the path are known. */
export function roughDescriptionScore(coverage: number, role: FileRole): number {
  return Math.round(valueWeight * Math.min(1, coverage) * coverageFit) - rolePenalty[role];
}

/** A search query, as words that must each begin a word of a symbol's name or of its container. */
export class NameQuery {
  readonly words: readonly string[];
  readonly #joined: string;
  readonly #split = new Map<string, readonly string[]>();

  constructor(text: string) {
    const words = splitWords(text);
    this.words = [...new Set(words)];
    this.#joined = words.join('');
  }

  /** Selects every symbol that can fit. Words hold only letters and digits, so they stay text. */
  get ftsExpression(): string {
    const inName = this.words.map((word) => `"${word}"*`);
    if (inName.length === 1) return inName.join('');
    const anywhere = this.words.map((word) => `("${word}"* OR "${fieldMarks.container}${word}"*)`);
    return `(${anywhere.join(' AND ')} AND (${inName.join(' OR ')})) OR "${this.#joined}"*`;
  }

  /** Zero when the symbol is no match. */
  fit(symbol: { name: string; qualifiedName: string }): number {
    const name = this.#wordsOf(symbol.name);
    const joined = name.join('');
    if (joined === this.#joined) return sameWordsFit;
    if (joined.startsWith(this.#joined)) {
      const wholeWords = this.words.every((word) => name.includes(word));
      return partialScore(this.#joined.length / joined.length, wholeWords) + 40;
    }
    const inName = this.words.filter((word) => beginsOne(word, name));
    const elsewhere = this.words.filter((word) => !inName.includes(word));
    if (inName.length === 0 || !this.#inContainer(elsewhere, symbol)) return 0;
    const endsInName = inName.includes(this.words.at(-1)!);
    if (endsInName && name.every((word) => inName.includes(word))) return qualifiedFit;
    const outOf = endsInName ? joined.length : Math.max(joined.length, this.#joined.length);
    const share = Math.min(1, inName.join('').length / outOf);
    return (
      partialScore(
        share,
        inName.every((word) => name.includes(word)),
      ) -
      20 * Math.min(2, elsewhere.length)
    );
  }

  #inContainer(words: readonly string[], symbol: { name: string; qualifiedName: string }): boolean {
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
