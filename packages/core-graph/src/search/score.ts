import { type SymbolKind, typeKinds } from '../vocabulary.ts';
import type { FileRole } from './file-role.ts';

// A score is how well the symbol fits plus its standing. Neither looks at any other repo, so
// scores from different stores can be compared.

export const exactFit = 1200;
export const maxScore = 2000;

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

const exportBonus = 10;
const maxPopularity = 90;
export const maxStanding = Math.max(...Object.values(kindBonus)) + exportBonus + maxPopularity;
export const maxDescriptionScore = coverageFit + nameShareFit + maxStanding;

export interface Standing {
  readonly kind: SymbolKind;
  readonly exported: boolean;
  readonly role: FileRole;
  /** The sites in its own repo that use the symbol. */
  readonly uses: number;
}

export function standingScore({ kind, exported, role, uses }: Standing): number {
  const popularity = Math.min(maxPopularity, Math.round(10 * Math.log2(1 + uses)));
  return kindBonus[kind] + (exported ? exportBonus : 0) + popularity - rolePenalty[role];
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
