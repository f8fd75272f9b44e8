import { groupBy } from '../../group-by.ts';
import { compareText } from '../../paging/sort-key.ts';
import {
  ConceptMatcher,
  conceptsOf,
  isSentence,
  rarity,
  similarWeight,
} from '../../search/concepts.ts';
import type { Concept } from '../../search/concepts.ts';
import { descriptionScore, roughDescriptionScore } from '../../search/score.ts';
import { fieldMarks } from '../../search/symbol-terms.ts';
import type { Field } from '../../search/symbol-terms.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import type { Store } from '../../store/store.ts';
import type { OpenRepo } from '../open-repo.ts';
import type { SymbolFilter } from './symbol-filter.ts';

const fieldWeights: Record<Field, number> = {
  name: 1,
  doc: 0.8,
  container: 0.6,
  signature: 0.55,
  body: 0.55,
};
const pathWeight = 0.6;
/** What a word adds when another field has already matched it better. */
const repeatWeight = 0.25;
/** What a symbol loses if it has none of the concepts, and less as it has more of them. */
const unmetPenalty = 0.3;
/** What each of the next two symbols with one name loses, so that the first rows differ. */
const namesakePenalty = 0.1;
const allFields = Object.keys(fieldWeights) as Field[];

/** A symbol with less of what was asked for is no match. */
const minCoverage = 0.14;
/** The rows of this many matches are read. The others are scored by the index alone. */
const shortlistLength = 120;

interface Match {
  readonly key: SymbolKey;
  readonly path: string;
  readonly coverage: number;
  readonly rough: number;
}

/** For each symbol, how well it speaks of each concept. */
type Strengths = Map<SymbolKey, number[]>;

/** The scores of the symbols that a few words or a sentence describe. */
export function matchDescription(
  repo: OpenRepo,
  text: string,
  filter: SymbolFilter,
): Map<SymbolKey, number> {
  const concepts = conceptsOf(text);
  const matcher = new ConceptMatcher(concepts);
  const matches = findMatches(repo, concepts, matcher, filter).sort(
    (a, b) => b.rough - a.rough || compareText(a.path, b.path) || a.key - b.key,
  );
  const read = filter.narrowsKinds ? matches : matches.slice(0, shortlistLength);
  const scores = new Map(matches.slice(read.length).map(({ key, rough }) => [key, rough]));
  const symbols = groupBy(repo.store.candidates(read.map(({ key }) => key)), ({ key }) => key);
  const sentence = isSentence(text);
  const scored = read.flatMap(({ key, coverage }) => {
    const symbol = symbols.get(key)![0]!;
    if (!filter.allows(symbol)) return [];
    const likeness = { coverage, sentence, share: matcher.shareOf(symbol.name) };
    return { ...symbol, score: descriptionScore(likeness, repo.standingOf(symbol)) };
  });
  // One who gives a single word wants all that bear it.
  const penalty = concepts.length > 1 ? namesakePenalty : 0;
  scored.sort((a, b) => b.score - a.score);
  for (const namesakes of groupBy(scored, ({ name }) => name.toLowerCase()).values()) {
    for (const [index, { key, score }] of namesakes.entries())
      scores.set(key, score - Math.round(Math.abs(score) * penalty * Math.min(2, index)));
  }
  return scores;
}

function findMatches(
  repo: OpenRepo,
  concepts: Concept[],
  matcher: ConceptMatcher,
  filter: SymbolFilter,
): Match[] {
  const { store } = repo;
  let found = lookUp(store, concepts, concepts.length > 1 ? allFields : ['name']);
  // Where some name has a lone word, all the places that merely mention it are noise.
  if (concepts.length === 1 && found.strengths.size === 0)
    found = lookUp(store, concepts, allFields);
  const { strengths, weights } = found;
  const pathStrengths = new Map<string, readonly number[]>();
  const matches: Match[] = [];
  for (const [key, own] of strengths) {
    if (!filter.allowsKey(key)) continue;
    const { path } = store.fileOf(key);
    let ofPath = pathStrengths.get(path);
    if (!ofPath) pathStrengths.set(path, (ofPath = matcher.strengths(path.replace(/\.\w+$/, ''))));
    let coverage = 0;
    let met = 0;
    for (let index = 0; index < own.length; index++) {
      const strength = combine(own[index]!, pathWeight * ofPath[index]!);
      coverage += weights[index]! * strength;
      if (strength > 0) met++;
    }
    coverage *= 1 - unmetPenalty * (1 - met / concepts.length);
    if (coverage < minCoverage || met < Math.min(2, concepts.length)) continue;
    matches.push({ key, path, coverage, rough: roughDescriptionScore(coverage, repo.roleOf(key)) });
  }
  return matches;
}

/** The weights of the concepts add up to 1, and the rarer in this repo weigh more. */
function lookUp(store: Store, concepts: readonly Concept[], fields: readonly Field[]) {
  const strengths: Strengths = new Map();
  const rarities = concepts.map(({ same, similar }, index) => {
    let having = 0;
    function credit(stems: readonly string[], field: Field, weight: number): void {
      if (stems.length === 0) return;
      const terms = stems.map((stem) => `"${fieldMarks[field]}${stem}"`);
      for (const key of store.keysMatching(terms.join(' OR '))) {
        let own = strengths.get(key);
        if (!own) strengths.set(key, (own = concepts.map(() => 0)));
        if (own[index] === 0) having += weight * weight;
        own[index] = combine(own[index]!, weight * fieldWeights[field]);
      }
    }
    for (const field of fields) credit(same, field, 1);
    for (const field of fields)
      if (field === 'name' || field === 'doc') credit(similar, field, similarWeight);
    return rarity(Math.max(having, minHaving(store)), store.summary.symbolCount);
  });
  const total = rarities.reduce((sum, each) => sum + each, 0);
  return { strengths, weights: rarities.map((each) => each / total) };
}

/** A word that the code hardly has is more often the asker's own wording than the key to it. */
function minHaving({ summary }: Store): number {
  return summary.symbolCount / 1500;
}

function combine(a: number, b: number): number {
  return Math.max(a, b) + repeatWeight * Math.min(a, b);
}
