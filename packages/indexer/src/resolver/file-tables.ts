import { splitSections, stringSeparator, type PackedFacts } from '../facts/packed-facts.ts';

/** A file's facts as they are read. Nothing refers into them, so they can be dropped and remade. */
export interface FileTables {
  readonly definitionRows: Int32Array;
  readonly lineStarts: Int32Array;
  readonly rows: Int32Array;
  readonly lists: Int32Array;
  readonly strings: readonly string[];
  readonly facts: PackedFacts;
}

export function tablesOf(facts: PackedFacts): FileTables {
  const { definitions, lineStarts, expressions, lists } = splitSections(facts.numbers);
  const strings = facts.strings.split(stringSeparator);
  return { definitionRows: definitions, lineStarts, rows: expressions, lists, strings, facts };
}
