import { combineCoverage, type Coverage, coverageWith, type GapReason } from '@gortex/core-graph';
import type { RepoIndex } from './repo-index.ts';

/** Adds to the coverage of an answer that the index it came from may be behind the files. */
export function freshnessCoverage(coverage: Coverage, repo: string, index: RepoIndex): Coverage {
  const doubt = index.snapshot && findDoubt(repo, index);
  return doubt ? combineCoverage([coverage, doubt]) : coverage;
}

function findDoubt(repo: string, { progress, failure, checked }: RepoIndex): Coverage | undefined {
  const gap = (reason: GapReason, detail: string) =>
    coverageWith([{ reason, peer: '', repos: [repo], detail }]);
  if (progress && progress.phase !== 'discovering') {
    return gap('stale', 'Files have changed and are being indexed; this is from the last index.');
  }
  // The cause is left out, since it holds paths of this host and the caller may be a peer.
  if (failure)
    return gap('stale', 'The last update failed; `gortex status` on its daemon says why.');
  if (checked) return undefined;
  return coverageWith(
    [],
    ['A daemon has just started, and is still checking its repos for changes.'],
  );
}
