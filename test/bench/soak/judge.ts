import { isDeepStrictEqual } from 'node:util';
import { daemonName, everyRepo, type Question, repoName, type Row } from './reference.ts';

interface Gap {
  readonly reason: string;
  readonly peer: string;
  readonly repos: readonly string[];
}

export interface Answer {
  readonly results: readonly Row[];
  readonly coverage: { readonly complete: boolean; readonly missing: readonly Gap[] };
}

/** The versions of a repo that an answer may show. */
export interface Window {
  readonly oldest: number;
  readonly newest: number;
}

export type Verdict = { kind: 'equal' | 'partial' } | { kind: 'wrong'; why: string };

/**
 * The rows of each repo must be exactly those of one version in its window. Being marked partial
 * excuses only the repos that the mark is about, and even their rows must once have been true.
 */
export function judge(question: Question, answer: Answer, windows: readonly Window[]): Verdict {
  if (answer.results.some((row) => !everyRepo.map(repoName).includes(row.repo))) {
    return { kind: 'wrong', why: 'a row is from no repo' };
  }
  const keyOf = (row: Row) => `${row.path}:${row.line} ${row[question.field]}`;
  const keysOf = (rows: readonly Row[]) => rows.map(keyOf).toSorted();
  // An old index still has the symbol asked about, so that alone excuses no other repo.
  const lacksSubject = gapsAbout(question.subject, answer).some((gap) => !isStale(gap));

  for (const repo of everyRepo) {
    const given = answer.results.filter((row) => row.repo === repoName(repo));
    const gaps = gapsAbout(repo, answer);
    const { oldest, newest } = windows[repo]!;
    const rightFrom = (first: number) =>
      Array.from({ length: newest - first + 1 }, (_, step) => question.rowsOf(repo, first + step));
    // get_symbol leaves out the source of a file that it calls stale. The place must still be right.
    const allowed = (right: readonly Row[]) =>
      keysOf(gaps.some(isStale) ? [...right, ...right.map(withoutSource)] : right);
    const isRight =
      gaps.length > 0 || lacksSubject
        ? rightFrom(0).some((right) => given.every((row) => allowed(right).includes(keyOf(row))))
        : rightFrom(oldest).some((right) => isDeepStrictEqual(keysOf(given), keysOf(right)));
    if (!isRight) {
      const why = `${repoName(repo)} at versions ${oldest} to ${newest} gave [${keysOf(given).join(', ')}]`;
      return { kind: 'wrong', why };
    }
  }
  return { kind: answer.coverage.complete ? 'equal' : 'partial' };
}

function gapsAbout(repo: number | undefined, { coverage }: Answer): Gap[] {
  if (repo === undefined || coverage.complete) return [];
  // A proxy that has never reached a daemon cannot name its repos.
  return coverage.missing.filter(({ peer, repos }) =>
    repos.length === 0 ? peer === daemonName(repo) : repos.includes(repoName(repo)),
  );
}

const isStale = ({ reason }: Gap) => reason === 'stale';
const withoutSource = ({ source: _source, ...row }: Row): Row => row;
