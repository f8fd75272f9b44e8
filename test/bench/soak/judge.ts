import { isDeepStrictEqual } from 'node:util';
import { everyRepo, type Question, repoName, type Row } from './reference.ts';

export interface Answer {
  readonly results: readonly Row[];
  readonly coverage: {
    readonly complete: boolean;
    readonly missing: readonly { readonly repos: readonly string[] }[];
  };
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
  const { results, coverage } = answer;
  const keysOf = (rows: readonly Row[]) =>
    rows.map((row) => `${row.path}:${row.line} ${row[question.field]}`).toSorted();
  if (results.some((row) => !everyRepo.map(repoName).includes(row.repo))) {
    return { kind: 'wrong', why: 'a row is from no repo' };
  }
  const isMarked = (repo: number | undefined) =>
    repo !== undefined &&
    !coverage.complete &&
    // A proxy that has never reached a daemon cannot name its repos.
    coverage.missing.some(({ repos }) => repos.length === 0 || repos.includes(repoName(repo)));

  for (const repo of everyRepo) {
    const given = keysOf(results.filter((row) => row.repo === repoName(repo)));
    const { oldest, newest } = windows[repo]!;
    const rightFrom = (first: number) =>
      Array.from({ length: newest - first + 1 }, (_, step) =>
        keysOf(question.rowsOf(repo, first + step)),
      );
    const isRight =
      isMarked(repo) || isMarked(question.subject)
        ? rightFrom(0).some((right) => given.every((key) => right.includes(key)))
        : rightFrom(oldest).some((right) => isDeepStrictEqual(given, right));
    if (!isRight) {
      const why = `${repoName(repo)} at versions ${oldest} to ${newest} gave [${given.join(', ')}]`;
      return { kind: 'wrong', why };
    }
  }
  return { kind: coverage.complete ? 'equal' : 'partial' };
}
