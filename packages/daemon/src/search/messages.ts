import type { ErrorCode, TextQuery } from '@gortex/core-graph';
import type { IndexedFile } from './file-cache.ts';
import type { SearchOutcome } from './search-files.ts';

/** What the daemon tells its search thread. */
export type SearchCommand =
  | { readonly kind: 'files'; readonly root: string; readonly files: readonly IndexedFile[] }
  | ({ readonly kind: 'settings' } & SearchSettings)
  | { readonly kind: 'forget'; readonly root: string }
  | {
      readonly kind: 'search';
      readonly id: number;
      readonly root: string;
      readonly query: TextQuery;
    }
  | { readonly kind: 'cancel'; readonly id: number };

export type SearchReply =
  | { readonly id: number; readonly outcome: SearchOutcome }
  | { readonly id: number; readonly code: ErrorCode; readonly message: string };

export interface SearchSettings {
  readonly cacheBytes: number;
}
