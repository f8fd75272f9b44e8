import type { PackedFacts } from '../facts/packed-facts.ts';
import { Definition, type DefinitionMaker } from './definition.ts';
import { tablesOf } from './file-tables.ts';
import { SourceFile, type SourceFileOptions } from './source-file.ts';

const makeDefinition: DefinitionMaker = (...row) => new Definition(...row);

/** A file whose tables stay in memory. */
export class ResidentFile extends SourceFile {
  readonly definitionRows: Int32Array;
  readonly lineStarts: Int32Array;
  protected readonly rows: Int32Array;
  protected readonly lists: Int32Array;
  protected readonly strings: readonly string[];
  protected readonly facts: PackedFacts;

  constructor(options: SourceFileOptions) {
    const tables = tablesOf(options.facts);
    super(options, tables, makeDefinition);
    this.definitionRows = tables.definitionRows;
    this.lineStarts = tables.lineStarts;
    this.rows = tables.rows;
    this.lists = tables.lists;
    this.strings = tables.strings;
    this.facts = tables.facts;
  }
}
