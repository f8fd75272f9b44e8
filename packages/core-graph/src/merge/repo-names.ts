import { createHash } from 'node:crypto';
import { groupBy } from '../group-by.ts';
import type { RepoRecord } from '../records/repo.ts';

const qualifier = /@[0-9a-f]{6}$/;

/** A name without the qualifier that some merge may have added. */
export function plainName(name: string): string {
  return name.replace(qualifier, '');
}

/** The name of each repo by its id: its own, or `name@1a2b3c` where another repo has it too. */
export function nameRepos(repos: readonly RepoRecord[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, namesakes] of groupBy(repos, (repo) => plainName(repo.name))) {
    for (const { repoId } of namesakes) {
      names.set(repoId, namesakes.length === 1 ? name : `${name}@${digest(repoId)}`);
    }
  }
  return names;
}

function digest(repoId: string): string {
  return createHash('sha256').update(repoId).digest('hex').slice(0, 6);
}
