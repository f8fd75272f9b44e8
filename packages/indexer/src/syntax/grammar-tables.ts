import type { Language } from 'web-tree-sitter';
import type { WasmMemory } from './runtime.ts';
import type { GrammarNames, SymbolRole } from './syntax-tree.ts';

/** What is needed to name the children of a production, indexed by `production * width + child`. */
export interface GrammarTables extends GrammarNames {
  readonly width: number;
  readonly childAliases: Uint16Array;
  readonly childFields: Uint16Array;
  /** Stands in for tree-sitter's symbol 65535, to keep the tables dense. */
  readonly errorSymbol: number;
}

/** Byte offsets into `TSLanguage` (tree-sitter's parser.h), the same in ABI versions 13 to 15. */
const productionCountOffset = 28;
const maxProductionLengthOffset = 36;
const fieldSlicesOffset = 64;
const fieldEntriesOffset = 68;
const aliasSequencesOffset = 84;

export function readGrammarTables(memory: WasmMemory, language: Language): GrammarTables {
  const view = new DataView(memory.buffer);
  const address = addressOf(language);
  const productionCount = view.getUint32(address + productionCountOffset, true);
  const width = view.getUint16(address + maxProductionLengthOffset, true);
  const aliases = view.getUint32(address + aliasSequencesOffset, true);
  const childAliases = new Uint16Array(productionCount * width);
  if (aliases !== 0) childAliases.set(new Uint16Array(memory.buffer, aliases, childAliases.length));
  const childFields = new Uint16Array(productionCount * width);
  if (language.fieldCount > 0) readChildFields(view, address, width, childFields);

  const types = Array.from(language.types, (type) => internalise(type ?? ''));
  return {
    types: [...types, 'ERROR'],
    roles: [...types.map((type, symbol) => roleOf(language, symbol, type)), 'named'],
    fields: language.fields.map((field) => (field === null ? undefined : internalise(field))),
    width,
    childAliases,
    childFields,
    errorSymbol: types.length,
  };
}

/** web-tree-sitter keeps the address of the struct behind each of its objects at index 0. */
export function addressOf(handle: object): number {
  return (handle as { 0: number })[0];
}

function readChildFields(view: DataView, language: number, width: number, table: Uint16Array) {
  const slices = view.getUint32(language + fieldSlicesOffset, true);
  const entries = view.getUint32(language + fieldEntriesOffset, true);
  for (let production = 0; production * width < table.length; production++) {
    const first = view.getUint16(slices + 4 * production, true);
    const count = view.getUint16(slices + 4 * production + 2, true);
    // Backwards, so that the first field of a child with several wins, as it does for the cursor.
    for (let entry = entries + 4 * (first + count - 1); entry >= entries + 4 * first; entry -= 4) {
      const inherited = view.getUint8(entry + 3) !== 0;
      if (inherited) continue;
      table[production * width + view.getUint8(entry + 2)] = view.getUint16(entry, true);
    }
  }
}

function roleOf(language: Language, symbol: number, type: string): SymbolRole {
  if (!language.nodeTypeIsVisible(symbol) || type === 'line_continuation') return 'hidden';
  if (!language.nodeTypeIsNamed(symbol)) return 'token';
  return type.endsWith('comment') ? 'comment' : 'named';
}

/** V8 compares property keys and literals by address, which makes `switch (node.type)` cheap. */
function internalise(name: string): string {
  return Object.keys({ [name]: true })[0]!;
}
