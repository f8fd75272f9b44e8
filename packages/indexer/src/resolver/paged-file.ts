import { DefinitionColumn, definitionKinds } from '../facts/definition-draft.ts';
import type { PackedFacts } from '../facts/packed-facts.ts';
import { Definition, LeanDefinition, type DefinitionMaker } from './definition.ts';
import { tablesOf, type FileTables } from './file-tables.ts';
import type { Pager } from './pager.ts';
import { SourceFile, type SourceFileOptions } from './source-file.ts';

const leanKinds = new Set(['macro', 'constant', 'field', 'variable', 'function', 'method']);

const makeDefinition: DefinitionMaker = (file, ordinal, earlier, tables) => {
  const kind = tables.definitionRows[ordinal * DefinitionColumn.Count + DefinitionColumn.Kind]!;
  const Class = leanKinds.has(definitionKinds[kind]!) ? LeanDefinition : Definition;
  return new Class(file, ordinal, earlier, tables);
};

/** A file of a repo too large for memory. Its definitions stay, and its tables come and go. */
export class PagedFile extends SourceFile {
  loads = 0;
  /** Whether its tables were read since the pager last looked. */
  isInUse = false;
  readonly byteLength: number;
  readonly #reload: () => PackedFacts;
  readonly #pager: Pager;
  #loaded: FileTables | undefined;

  constructor(options: SourceFileOptions, reload: () => PackedFacts, pager: Pager) {
    const { numbers, strings, summaries } = options.facts;
    const sliced = tablesOf(options.facts);
    // A name that is a slice of the file's strings would keep them all alive.
    const tables = { ...sliced, strings: structuredClone(sliced.strings) };
    super(options, tables, makeDefinition);
    this.byteLength = numbers.byteLength + 2 * strings.length + summaries.length;
    this.#reload = reload;
    this.#pager = pager;
    this.#loaded = tables;
    pager.admit(this);
  }

  get definitionRows(): Int32Array {
    return this.#tables.definitionRows;
  }

  get lineStarts(): Int32Array {
    return this.#tables.lineStarts;
  }

  protected get rows(): Int32Array {
    return this.#tables.rows;
  }

  protected get lists(): Int32Array {
    return this.#tables.lists;
  }

  protected get strings(): readonly string[] {
    return this.#tables.strings;
  }

  protected get facts(): PackedFacts {
    return this.#tables.facts;
  }

  get isLoaded(): boolean {
    return this.#loaded !== undefined;
  }

  unload(): void {
    this.#loaded = undefined;
  }

  get #tables(): FileTables {
    this.isInUse = true;
    if (this.#loaded) return this.#loaded;
    this.loads++;
    this.#pager.admit(this);
    return (this.#loaded = tablesOf(this.#reload()));
  }
}
