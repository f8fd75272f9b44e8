import { containerOf, searchTerms } from '../../search/words.ts';
import type { SymbolKey, SymbolRow } from '../index-rows.ts';

type NamedSymbol = Pick<SymbolRow, 'key' | 'name' | 'qualifiedName'>;

/** What a symbol is searched by: the words of its name and of its container. */
export class SymbolTerms {
  readonly #known = new Map<string, string>();

  /** A file's own symbol has none. */
  of(symbol: NamedSymbol): string | undefined {
    if (symbol.qualifiedName === '') return undefined;
    return `${this.#wordsOf(symbol.name)} ${this.#wordsOf(containerOf(symbol))}`;
  }

  byKey(symbols: readonly NamedSymbol[]): Map<SymbolKey, string> {
    return new Map(
      symbols.flatMap((symbol) => {
        const terms = this.of(symbol);
        return terms === undefined ? [] : [[symbol.key, terms]];
      }),
    );
  }

  #wordsOf(name: string): string {
    let terms = this.#known.get(name);
    if (terms === undefined) this.#known.set(name, (terms = searchTerms(name).join(' ')));
    return terms;
  }
}
