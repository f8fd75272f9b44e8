import type { SearchSymbolsRequest } from '../../reader/requests.ts';
import type { SymbolKey } from '../../store/index-rows.ts';
import { kindAt } from '../../store/store.ts';
import type { Store, StoredSymbol } from '../../store/store.ts';
import { symbolKinds } from '../../vocabulary.ts';

export interface SymbolFilter {
  /** Whether a symbol's row has to be read to tell if it is wanted. */
  readonly narrowsKinds: boolean;
  readonly allowsKey: (key: SymbolKey) => boolean;
  readonly allows: (symbol: Pick<StoredSymbol, 'key' | 'kind'>) => boolean;
}

export function filterOf(store: Store, { kinds, language }: SearchSymbolsRequest): SymbolFilter {
  const allowsKey = (key: SymbolKey) => language === '' || store.fileOf(key).language === language;
  return {
    narrowsKinds: kinds.length > 0,
    allowsKey,
    allows: ({ key, kind }) =>
      (kinds.length === 0 || kinds.includes(kindAt(symbolKinds, kind))) && allowsKey(key),
  };
}
