import { readGrammarTables } from './grammar-tables.ts';
import { readTree } from './read-tree.ts';
import { loadGrammar } from './runtime.ts';
import { SyntaxNode } from './syntax-node.ts';

export interface ParseResult {
  readonly root: SyntaxNode;
  /** The offset of the first syntax error. The tree then holds whatever could be recovered. */
  readonly firstError: number | undefined;
}

export interface Parser {
  /**
   * The grammar reads `respelled`, which is as long as `text` and words differently what the grammar
   * would get wrong. The nodes still show `text`.
   */
  parse(text: string, respelled?: string): ParseResult;
}

const parsers = new Map<string, Promise<Parser>>();

/** The parser for one of the `#grammars/*` of package.json, loaded on first use. */
export function loadParser(grammar: string): Promise<Parser> {
  let parser = parsers.get(grammar);
  if (parser === undefined) parsers.set(grammar, (parser = createParser(grammar)));
  return parser;
}

async function createParser(grammar: string): Promise<Parser> {
  const { memory, language, parser } = await loadGrammar(grammar);
  const tables = readGrammarTables(memory, language);
  return {
    parse(text, respelled = text) {
      const parsed = parser.parse(respelled);
      if (parsed === null) throw new Error(`The ${grammar} grammar returned no tree`);
      const tree = readTree(memory, tables, parsed, text);
      parsed.delete();
      return { root: new SyntaxNode(tree, 0, undefined), firstError: tree.firstError };
    },
  };
}
