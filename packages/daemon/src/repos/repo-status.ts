import type { RepoStatus } from '../socket/operations.ts';
import type { TrackedRepo } from './tracked-repo.ts';

export async function repoStatus(repo: TrackedRepo, listFiles = false): Promise<RepoStatus> {
  await repo.index.opened;
  const { snapshot, progress, checked, failure, warnings } = repo.index;
  const { repoId, name, workspace, commit, branch, dirty } = repo.checkout;
  const store = snapshot?.store;
  const skipped = store?.skipped() ?? [];
  const problems = (store?.filesWithProblems() ?? []).map(({ path, problem = '' }) => ({
    path,
    reason: problem,
  }));
  return {
    name,
    id: repoId,
    path: repo.entry.root,
    workspace,
    shared: repo.entry.shared,
    groups: repo.entry.groups,
    state: progress || !checked ? 'indexing' : failure ? 'failed' : repo.checkout.state,
    error: failure?.message,
    warnings,
    commit,
    branch,
    dirty,
    generation: store?.summary.generation ?? '',
    files: store?.summary.fileCount ?? 0,
    symbols: store?.summary.symbolCount ?? 0,
    skipped_count: skipped.length,
    problem_count: problems.length,
    ...(listFiles && { skipped, problems }),
  };
}
