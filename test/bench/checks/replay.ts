// Checks that updates in place equal rebuilds, over a repo's real commits or random changes to it.
import { parseArgs } from 'node:util';
import { languageOf } from '../../../packages/indexer/src/languages/registry.ts';
import { FollowedRepo } from '../../freshness/followed-repo.ts';
import { type Change, RandomChanges } from '../../freshness/random-changes.ts';
import { createFolder, git } from '../../support/folders.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'string', default: '200' }, seed: { type: 'string' } },
});
const [source] = positionals;
const stepCount = Number(values.steps);
if (!source || !Number.isInteger(stepCount))
  throw new Error('usage: replay.ts REPO_PATH_OR_URL [--steps N] [--seed N]');

/** Checks out the commit before the last `stepCount`, and gives the way to go through those. */
function lastCommits(root: string): () => Change {
  const [first, ...commits] = git(root, 'rev-list', '--first-parent', `-${stepCount + 1}`, 'HEAD')
    .split('\n')
    .reverse();
  if (commits.length < stepCount) throw new Error(`${source} has too few commits`);
  git(root, 'checkout', '--quiet', first!);
  return () => {
    const commit = commits.shift()!;
    const changed = git(root, 'diff', '--name-only', '--no-renames', '-z', 'HEAD', commit);
    git(root, 'checkout', '--quiet', '--force', commit);
    return { description: commit, paths: changed.split('\0').filter(Boolean) };
  };
}

function randomChanges(root: string, seed: number): () => Change {
  const changes = new RandomChanges(root, seed, (path) => languageOf(path) !== undefined);
  return () => changes.next();
}

const root = createFolder();
git('.', 'clone', '--quiet', '--', source, root);
const next = values.seed ? randomChanges(root, Number(values.seed)) : lastCommits(root);
const repo = await FollowedRepo.index(root);
const resolved: number[] = [];
try {
  for (let step = 1; step <= stepCount; step++) {
    const { description, paths } = next();
    resolved.push((await repo.update(paths)).resolved);
    const differences = await repo.differences();
    if (differences.length > 0)
      throw new Error([`Step ${step} (${description}) differs:`, ...differences].join('\n'));
  }
} finally {
  await repo.close();
}
resolved.sort((a, b) => a - b);
console.log(`${stepCount} updates, each equal to a rebuild; ${repo.rebuilds.length} not in place.`);
console.log(`Files resolved: median ${resolved[stepCount >> 1]}, most ${resolved.at(-1)}.`);
