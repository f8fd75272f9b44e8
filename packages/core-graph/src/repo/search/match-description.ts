import { groupBy } from '../../group-by.ts';
import { compareText } from '../../paging/sort-key.ts';
import { type Description, describedBy } from '../../search/description.ts';
import {
  descriptionScore,
  maxDescriptionScore,
  roughDescriptionScore,
} from '../../search/score.ts';
import { fileIdOf, type SymbolKey } from '../../store/index-rows.ts';
import type { Store } from '../../store/store.ts';
import { type Steps, stepThrough } from '../../time-slice.ts';
import type { OpenRepo } from '../open-repo.ts';
import { allFields, combineStrengths, ConceptHolders, forEachHolder } from './concept-holders.ts';
import { nthHighest, type Reading } from './ranking.ts';
import type { SymbolFilter } from './symbol-filter.ts';

const pathWeight = 0.6;
/** What a symbol loses if it has none of the concepts, and less as it has more of them. */
const unmetPenalty = 0.3;
/** What each of the next two symbols with one name loses, so that the first rows differ. */
const namesakePenalty = 0.1;

/** A symbol with less of what was asked for is no match. */
const minCoverage = 0.14;
/** The rows of this many matches are read. The others are scored by the index alone. */
const shortlistLength = 120;
/** The index cannot tell the holders of a lone word apart, so more of them are read. */
const loneShortlistLength = 400;

/** How much of a description each symbol has. */
type Coverages = Map<SymbolKey, number>;

/** The symbols that a few words or a sentence describe. */
export function* matchDescription(
  repo: OpenRepo,
  text: string,
  filter: SymbolFilter,
): Steps<Reading> {
  const description = describedBy(text);
  const lists = yield* lookUp(repo.store, description);
  const reading = (keys: readonly SymbolKey[], coverages: () => Coverages): Reading => ({
    keys,
    ceiling: maxDescriptionScore,
    score: () => scoreMatches(repo, description, keys, coverages()),
  });
  // Whatever has a lone concept is a match, so these can be counted without being weighed.
  if (lists.length === 1) {
    const keys = filter(lists[0]!.keys);
    return reading(keys, () => weighHolders(repo.store, description, lists, new Set(keys)));
  }
  const coverages = weighHolders(repo.store, description, lists);
  return reading(filter([...coverages.keys()]), () => coverages);
}

function* lookUp(store: Store, { concepts }: Description): Steps<ConceptHolders[]> {
  // Where some name has a lone word, all the places that merely mention it are noise.
  const inNames = concepts.length === 1 && new ConceptHolders(store, concepts[0]!, ['name']);
  if (inNames && inNames.keys.length > 0) return [inNames];
  const lists: ConceptHolders[] = [];
  yield* stepThrough(concepts, (each) => lists.push(new ConceptHolders(store, each, allFields)));
  return lists;
}

/** The weights of the concepts add up to 1, and the rarer in this repo weigh more. */
function weighHolders(
  store: Store,
  description: Description,
  lists: readonly ConceptHolders[],
  wanted?: ReadonlySet<SymbolKey>,
): Coverages {
  const total = lists.reduce((sum, { rarity }) => sum + rarity, 0);
  const weights = lists.map(({ rarity }) => rarity / total);
  for (const keys of wanted ? [wanted] : lists.map((list) => list.keys)) store.readFilesOf(keys);
  const coverages: Coverages = new Map();
  let fileId = 0;
  let ofPath: readonly number[] = [];
  forEachHolder(lists, (key, own) => {
    if (wanted?.has(key) === false) return;
    if (fileId !== fileIdOf(key)) ofPath = description.strengthsOfPath(store.fileOf(key).path);
    fileId = fileIdOf(key);
    let coverage = 0;
    let met = 0;
    for (let index = 0; index < own.length; index++) {
      const strength = combineStrengths(own[index]!, pathWeight * ofPath[index]!);
      coverage += weights[index]! * strength;
      if (strength > 0) met++;
    }
    coverage *= 1 - unmetPenalty * (1 - met / own.length);
    if (coverage >= minCoverage && met >= Math.min(2, own.length)) coverages.set(key, coverage);
  });
  return coverages;
}

function* scoreMatches(
  repo: OpenRepo,
  description: Description,
  keys: readonly SymbolKey[],
  coverages: Coverages,
): Generator<[SymbolKey, number]> {
  const { concepts, isSentence: sentence } = description;
  const rough = keys.map((key) => roughDescriptionScore(coverages.get(key)!, repo.roleOf(key)));
  const length = concepts.length > 1 ? shortlistLength : loneShortlistLength;
  const read = shortlist(repo.store, keys, rough, length);
  const isRead = new Set(read);
  for (const [index, key] of keys.entries()) if (!isRead.has(key)) yield [key, rough[index]!];

  const scored = repo.store.candidates(read).map((symbol) => {
    const { key, name, uses } = symbol;
    const likeness = { coverage: coverages.get(key)!, sentence, share: description.shareOf(name) };
    return { key, name, score: descriptionScore(likeness, repo.standingOf(symbol, uses)) };
  });
  // One who gives a single word wants all that bear it.
  const penalty = concepts.length > 1 ? namesakePenalty : 0;
  scored.sort((a, b) => b.score - a.score);
  for (const namesakes of groupBy(scored, ({ name }) => name.toLowerCase()).values()) {
    for (const [index, { key, score }] of namesakes.entries())
      yield [key, score - Math.round(Math.abs(score) * penalty * Math.min(2, index))];
  }
}

/** The best first. */
function shortlist(
  store: Store,
  keys: readonly SymbolKey[],
  rough: readonly number[],
  length: number,
): SymbolKey[] {
  const least = nthHighest(rough, length);
  const best = [];
  for (const [index, key] of keys.entries())
    if (rough[index]! >= least) best.push({ key, score: rough[index]!, file: store.fileOf(key) });
  return best
    .sort((a, b) => b.score - a.score || compareText(a.file.path, b.file.path) || a.key - b.key)
    .slice(0, length)
    .map(({ key }) => key);
}
