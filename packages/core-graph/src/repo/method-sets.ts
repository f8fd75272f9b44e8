import { satisfies } from '../shapes.ts';
import type { SymbolKey } from '../store/index-rows.ts';
import { fileIdOf } from '../store/index-rows.ts';
import { kindAt, type Store } from '../store/store.ts';
import { symbolKinds } from '../vocabulary.ts';

/** The method sets of a repo's Go types, read on first use. */
export class MethodSets {
  readonly #store: Store;
  #sets: ReadonlyMap<SymbolKey, string> | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The concrete types that have all of an interface's methods. */
  satisfying(wanted: string): SymbolKey[] {
    return this.#find((offered) => satisfies(offered, wanted)).filter(
      (key) => !this.isInterface(key),
    );
  }

  /** The interfaces of a package whose methods are all among those offered. */
  satisfiedBy(offered: string, packageName: string): SymbolKey[] {
    const files = new Set(this.#store.entriesAt(packageName, []).map(fileIdOf));
    return this.#find(
      (wanted, key) => files.has(fileIdOf(key)) && satisfies(offered, wanted),
    ).filter((key) => this.isInterface(key));
  }

  isInterface(key: SymbolKey): boolean {
    return kindAt(symbolKinds, this.#store.symbol(key).kind) === 'interface';
  }

  #find(accepts: (set: string, key: SymbolKey) => boolean): SymbolKey[] {
    this.#sets ??= this.#store.methodSets();
    return [...this.#sets].filter(([key, set]) => accepts(set, key)).map(([key]) => key);
  }
}
