import type { ErrorCode } from '@gortex/core-graph';
import type { IndexJob, IndexSummary } from '../pipeline/index-job.ts';

export interface ResidentJob extends IndexJob {
  /** The store of another checkout, to start from a copy of in place of `storePath`. */
  readonly seedPath?: string | undefined;
}

export interface UpdateRequest {
  /** Counts up. An answer to one request is also the answer to all before it. */
  readonly id: number;
  /** Where to look, relative to the root. Without them, the whole folder is listed again. */
  readonly paths: readonly string[] | undefined;
}

export type ResidentMessage =
  /** The store has a new generation. What depends on `pending` may not be in it yet. */
  | { readonly kind: 'committed'; readonly pending: readonly string[] }
  /** The files of the request have their own rows. */
  | { readonly kind: 'published'; readonly id: number }
  | {
      readonly kind: 'settled';
      readonly id: number;
      readonly summary: IndexSummary;
      readonly memoryBytes: number;
    }
  | { readonly kind: 'rebuild'; readonly reason: string }
  | { readonly kind: 'failed'; readonly code: ErrorCode; readonly message: string };

/** Thrown where writing a new store is the only way, or the faster one. */
export class RebuildNeeded extends Error {}
