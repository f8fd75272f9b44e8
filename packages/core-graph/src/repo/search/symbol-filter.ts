import type { SearchSymbolsRequest } from '../../reader/requests.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import type { Store } from '../../store/store.ts';

/** Gives those of some symbols that are wanted, in the same order. */
export type SymbolFilter = (keys: readonly SymbolKey[]) => readonly SymbolKey[];

export function filterOf(store: Store, { kinds, language }: SearchSymbolsRequest): SymbolFilter {
  return (keys) => {
    const ofKind = kinds.length === 0 ? keys : store.keysOfKinds(keys, kinds);
    if (language === '') return ofKind;
    store.readFilesOf(ofKind);
    return ofKind.filter((key) => store.fileOf(key).language === language);
  };
}
