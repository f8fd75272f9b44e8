import { fileIdOf, type SymbolKey } from './index-rows.ts';
import type { StoredSite, StoredSymbol } from './store.ts';

/** About 8 MB. */
export const maxRecentRows = 30_000;

/**
 * Rows that were read lately. A walk comes back to the same symbols and names many times, and
 * finds the symbols of one level again by name at the start of the next.
 */
export class RecentRows {
  readonly symbols = new Map<SymbolKey, StoredSymbol>();
  readonly names = new Map<number, string>();
  /** The `overrides` sites of each file. */
  readonly overrides = new Map<number, readonly StoredSite[]>();
  readonly #byName = new Map<number, Map<string, StoredSymbol>>();

  get size(): number {
    return this.symbols.size + this.names.size + this.overrides.size;
  }

  symbolIn(fileId: number, qualifiedName: string): StoredSymbol | undefined {
    return this.#byName.get(fileId)?.get(qualifiedName);
  }

  keep(symbols: StoredSymbol[]): StoredSymbol[] {
    for (const symbol of symbols) {
      const fileId = fileIdOf(symbol.key);
      const inFile = this.#byName.get(fileId) ?? new Map<string, StoredSymbol>();
      this.#byName.set(fileId, inFile.set(symbol.qualifiedName, symbol));
      this.symbols.set(symbol.key, symbol);
    }
    return symbols;
  }
}
