import type { CallContext } from '../../reader/graph-reader.ts';
import type { SearchSymbolsRequest, SymbolPage } from '../../reader/requests.ts';
import { coverageWith } from '../../records/coverage.ts';
import type { Gap } from '../../records/coverage.ts';
import { NameQuery, standingScore } from '../../search/score.ts';
import { isSpaced, splitWords } from '../../search/words.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import { lastName, matchName } from '../match-name.ts';
import type { OpenRepo } from '../open-repo.ts';
import { matchDescription } from './match-description.ts';
import { exactScores, rank } from './ranking.ts';
import type { Scores } from './ranking.ts';
import { respell } from './respell.ts';
import { filterOf } from './symbol-filter.ts';
import type { SymbolFilter } from './symbol-filter.ts';

const maxCandidates = 100_000;
/** More words than this, with spaces between them, are a sentence and not a name. */
const maxSpacedWords = 5;
const otherFormPenalty = 200;

/** Reads the query as an exact name, as part of a name and as a description. The best reading counts. */
export async function searchSymbols(
  repo: OpenRepo,
  request: SearchSymbolsRequest,
  { signal, cutoff }: CallContext,
): Promise<SymbolPage> {
  const query = request.approximate ? respell(repo.store, request.query).join(' ') : request.query;
  const filter = filterOf(repo.store, request);
  const wordCount = splitWords(query).length;
  const spaced = isSpaced(query);
  const gaps: Gap[] = [];
  const mayBeName = wordCount > 0 && (!spaced || wordCount <= maxSpacedWords);
  const scores: Scores = mayBeName ? matchWords(repo, query, filter, gaps) : new Map();
  const keepBest = (others: Scores) => {
    for (const [key, score] of others) scores.set(key, Math.max(score, scores.get(key) ?? score));
  };
  // An identifier that does not exist must not be answered with whatever shares a word with it.
  if (wordCount === 1) keepBest(matchOtherForms(repo, query, filter, scores));
  else if (spaced) keepBest(matchDescription(repo, query, filter));
  keepBest(exactScores(repo, matchName(repo, query).filter(filter.allows)));

  const page = rank(repo, scores, request, cutoff);
  gaps.push(...(await repo.unparsed.mentioning([lastName(query)], signal)));
  return { ...page, coverage: coverageWith(gaps) };
}

function matchWords(repo: OpenRepo, text: string, filter: SymbolFilter, gaps: Gap[]): Scores {
  const query = new NameQuery(text);
  const candidates = repo.store.symbolsMatching(query.ftsExpression, maxCandidates);
  if (candidates.length === maxCandidates) {
    gaps.push(repo.gap('limit', `Only ${maxCandidates} matches were ranked; use a longer query.`));
  }
  const scores: Scores = new Map();
  for (const symbol of candidates) {
    const fit = filter.allows(symbol) ? query.fit(symbol) : 0;
    if (fit > 0) scores.set(symbol.key, fit + standingScore(repo.standingOf(symbol)));
  }
  return scores;
}

/** What a lone word means besides the names that have it as written, which come first. */
function matchOtherForms(
  repo: OpenRepo,
  word: string,
  filter: SymbolFilter,
  written: Scores,
): Scores {
  const allowsKey = (key: SymbolKey) => !written.has(key) && filter.allowsKey(key);
  const scores = matchDescription(repo, word, { ...filter, allowsKey });
  return new Map([...scores].map(([key, score]) => [key, score - otherFormPenalty]));
}
