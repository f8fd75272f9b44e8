import type { ContractRow, EntryRow, FileRow, PackageRow } from '@gortex/core-graph/store';
import type { GraphBatch } from './graph-batch.ts';

export interface ResolverSetup {
  /** One shared number: the batches sent and not yet written. */
  readonly backlog: Int32Array;
}

/** Files arrive in path order while others are still being parsed. */
export interface ResolverInput {
  readonly files: readonly FileRow[];
  /** The folder that they are in, which comes with the last of them. */
  readonly root: string | undefined;
}

export type ResolverOutput =
  | { readonly kind: 'graphs'; readonly batch: GraphBatch }
  | {
      readonly kind: 'end';
      readonly entries: readonly EntryRow[];
      readonly packages: readonly PackageRow[];
    }
  | { readonly kind: 'contracts'; readonly contracts: readonly ContractRow[] };
