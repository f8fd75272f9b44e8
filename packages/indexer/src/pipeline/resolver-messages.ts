import type { ContractRow, EntryRow, FileRow, PackageRow } from '@gortex/core-graph/store';
import type { GraphBatch } from './graph-batch.ts';

export interface ResolverSetup {
  readonly root: string;
  /** One shared number: the batches sent and not yet written. */
  readonly backlog: Int32Array;
}

/** Files arrive in path order while others are still being parsed. */
export interface ResolverInput {
  readonly files: readonly FileRow[];
  readonly isLast: boolean;
}

export type ResolverOutput =
  | { readonly kind: 'graphs'; readonly batch: GraphBatch }
  | {
      readonly kind: 'end';
      readonly entries: readonly EntryRow[];
      readonly packages: readonly PackageRow[];
      readonly contracts: readonly ContractRow[];
    };
