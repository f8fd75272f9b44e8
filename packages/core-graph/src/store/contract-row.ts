import type { ContractRole } from '../contracts/contract-id.ts';
import type { SymbolKey } from './index-rows.ts';

/** One place that provides, consumes or declares a contract. */
export interface ContractRow {
  /** The handler, or the symbol that encloses the place. A schema file's key may have no row. */
  readonly symbol: SymbolKey;
  readonly role: ContractRole;
  /** The id as far as the repo can tell it. */
  readonly contract: string;
  readonly framework: string;
  /** The name that is written at the place. */
  readonly name: string;
  readonly line: number;
  readonly column: number;
}
