/** What a node's symbol means to an extractor. */
export type SymbolRole = 'named' | 'token' | 'comment' | 'hidden';

/** A grammar's names, indexed by symbol and by field id. */
export interface GrammarNames {
  readonly types: readonly string[];
  readonly roles: readonly SymbolRole[];
  readonly fields: readonly (string | undefined)[];
}

/** The numbers kept for each node, as offsets into its record. */
export const symbolSlot = 0;
export const fieldSlot = 1;
export const startSlot = 2;
export const endSlot = 3;
/** The position of the first record that is not a descendant. */
export const nextSlot = 4;
export const recordLength = 5;

/** A parsed file as flat records in source order, from which nodes are made when first visited. */
export interface SyntaxTree {
  readonly names: GrammarNames;
  readonly text: string;
  readonly records: Int32Array;
  /** The start and end of each comment. Comments have no record. */
  readonly comments: readonly number[];
  readonly firstError: number | undefined;
}
