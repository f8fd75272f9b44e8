import type { Gap } from '../../records/coverage.ts';
import { leastFit, NameQuery, qualifiedFit, sameWordsFit } from '../../search/name-query.ts';
import { maxStanding, standingScore } from '../../search/score.ts';
import { lengthTerm, maxNameLength } from '../../search/symbol-terms.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import type { Store } from '../../store/store.ts';
import type { OpenRepo } from '../open-repo.ts';
import { nthHighest, type Reading } from './ranking.ts';
import type { SymbolFilter } from './symbol-filter.ts';

/** Past this many matches, only the shortest names count. */
const maxMatches = 30_000;
/** Past this many, only the likeliest are read, and the others come last. */
const maxRead = 1500;
const shortestRead = 400;
const mostUsedRead = 200;
/** So few are read at once, without asking first for those with the same words. */
const fewMatches = 60;
/** How many letters longer than the query each group of short names may be. */
const extraLetters = [1, 3, 6, 12, maxNameLength];

/** Roughly how many names a word may start, if it is alone and if it is one of several. */
const maxStarted = { alone: 10_000, together: 1000 };

/** The readings of a query as part of a name. */
export function matchWords(
  repo: OpenRepo,
  text: string,
  filter: SymbolFilter,
): { readings: Reading[]; gaps: Gap[] } {
  const { store } = repo;
  const query = new NameQuery(text);
  const expression = query.expression(commonWords(store, query.words));
  const found = store.keysMatching(expression, maxMatches);
  const shortest = () => findShortest(store, expression, query.joined.length, filter);
  const reading = (keys: readonly SymbolKey[], fit: number, choose = () => keys): Reading => ({
    keys,
    ceiling: fit + maxStanding,
    score: (known) => scoreNames(repo, query, keys, choose(), known),
  });
  if (found.length <= fewMatches)
    return { readings: [reading(filter(found), sameWordsFit)], gaps: [] };

  const same = filter(store.keysMatching(query.sameWordsExpression, maxMatches));
  const isCut = found.length === maxMatches;
  const keys = isCut ? shortest() : filter(found);
  const choose = () =>
    isCut || keys.length <= maxRead
      ? keys
      : [...shortest(), ...mostUsed(store, keys), ...withWholeWords(store, query, keys)];
  const detail = `Over ${maxMatches} names match, and only the shortest count; use a longer query.`;
  return {
    readings: [reading(same, sameWordsFit), reading(keys, qualifiedFit, choose)],
    gaps: isCut ? [repo.gap('limit', detail)] : [],
  };
}

/**
 * The words that are matched only in full. FTS5 gathers all that a prefix starts before it looks
 * at anything else, whereas it skips through the holders of a whole word.
 */
function commonWords(store: Store, words: readonly string[]): string[] {
  const most = words.length === 1 ? maxStarted.alone : maxStarted.together;
  const { symbolCount } = store.summary;
  if (symbolCount <= most) return [];
  return words.filter(
    (word) => symbolCount / 20 ** word.length > most || store.matchesOver(`"${word}"`, most),
  );
}

/** An earlier reading of a name is never worse than this one. */
function* scoreNames(
  repo: OpenRepo,
  query: NameQuery,
  keys: readonly SymbolKey[],
  chosen: readonly SymbolKey[],
  known: ReadonlyMap<SymbolKey, number>,
): Generator<[SymbolKey, number]> {
  for (const symbol of repo.store.candidates(chosen.filter((key) => !known.has(key))))
    yield [symbol.key, query.fit(symbol) + standingScore(repo.standingOf(symbol, symbol.uses))];
  if (chosen !== keys) for (const key of keys) if (!known.has(key)) yield [key, leastFit];
}

function findShortest(
  store: Store,
  expression: string,
  letters: number,
  filter: SymbolFilter,
): SymbolKey[] {
  const keys: SymbolKey[] = [];
  let length = 0;
  for (const extra of extraLetters) {
    const terms = [];
    while (length < Math.min(letters + extra, maxNameLength))
      terms.push(`"${lengthTerm(++length)}"`);
    if (terms.length === 0 || keys.length >= shortestRead) break;
    const found = store.keysMatching(`(${expression}) AND (${terms.join(' OR ')})`, maxMatches);
    keys.push(...filter(found).slice(0, maxRead));
  }
  return keys;
}

/** These beat the others of their length, so they are all read unless they too are many. */
function withWholeWords(store: Store, query: NameQuery, keys: readonly SymbolKey[]): SymbolKey[] {
  const whole = new Set(store.keysMatching(query.expression(query.words), maxRead));
  return whole.size < maxRead ? keys.filter((key) => whole.has(key)) : [];
}

function mostUsed(store: Store, keys: readonly SymbolKey[]): SymbolKey[] {
  const uses = store.usesOf(keys);
  const least = nthHighest(uses, mostUsedRead);
  return keys.filter((_, index) => uses[index]! > least);
}
