import type { RepoSource } from '@gortex/core-graph';
import type { Store } from '@gortex/core-graph/store';
import { createExclusionCheck } from '@gortex/indexer/exclusion';
import pLimit from 'p-limit';
import { PastReader } from './past-reader.ts';
import { readChanges } from './read-changes.ts';
import { readHistory } from './read-history.ts';

/** However many callers ask, the daemon runs git for only this many of them at once. */
const inTurn = pLimit(4);

/** What git knows of a checkout, cut down to what its index may show. It serves one query. */
export function checkoutPast(
  root: string,
  store: () => Store | undefined,
): Pick<RepoSource, 'readHistory' | 'readChanges'> {
  const visibility = {
    isIndexed: (path: string) => store()?.fileAt(path) !== undefined,
    isExcluded: createExclusionCheck(root),
  };
  return {
    readHistory: (target, signal) =>
      inTurn(readHistory, new PastReader(root, signal), target, visibility),
    readChanges: (base, signal) =>
      inTurn(readChanges, new PastReader(root, signal), base, visibility),
  };
}
