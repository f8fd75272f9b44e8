import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findGitFolders } from '@gortex/indexer';

/** When the last commit, checkout, pull or reset was made, found without starting git. */
export function headMovedMs(root: string): number {
  const git = findGitFolders(join(root, '/'));
  const log = git && statSync(join(git.own, 'logs/HEAD'), { throwIfNoEntry: false });
  return log?.mtimeMs ?? 0;
}
