export type QueryKind = 'search' | 'callers' | 'impact' | 'explore';

type ToolCall = [tool: string, args: Record<string, unknown>];

/** How to drive one tool. Its commands run in the folder of the corpus. */
export interface Contender {
  readonly name: string;
  /** The program, with any arguments that come before those below. */
  readonly command: readonly string[];
  readonly index: readonly string[];
  /** Serves MCP on stdio. */
  readonly serve: readonly string[];
  /** Ends whatever the other commands leave running. */
  readonly stop?: readonly string[];
  /** Looks a name up from the command line. */
  search(name: string): string[];
  /** The MCP call for each kind of query that it has. */
  readonly tools: Partial<Record<QueryKind, (subject: string) => ToolCall>>;
  /** Matches an answer that is no error, and yet did not find what was asked about. */
  readonly miss: RegExp;
}

// The tools' defaults differ, so each is asked for the same amount of work.
const limit = 20;
const depth = 3;

export function gortexAt(program: string): Contender {
  return {
    name: 'gortex',
    command: [process.execPath, program],
    index: ['track', '.'],
    serve: ['mcp'],
    stop: ['daemon', 'stop'],
    search: (name) => ['search', name],
    tools: {
      search: (query) => ['search_symbols', { query, limit }],
      callers: (id) => ['get_callers', { id, limit }],
      impact: (id) => ['get_impact', { id, depth }],
      explore: (task) => ['explore', { task }],
    },
    miss: /^no symbols|^\S+ is ambiguous; repeat/m,
  };
}

export function codegraphAt(command: string): Contender {
  return {
    name: 'codegraph',
    command: [command],
    index: ['init', '-y', '.'],
    serve: ['serve', '--mcp'],
    search: (name) => ['query', name],
    tools: {
      search: (query) => ['codegraph_search', { query, limit }],
      callers: (symbol) => ['codegraph_callers', { symbol, limit }],
      impact: (symbol) => ['codegraph_impact', { symbol, depth }],
      explore: (query) => ['codegraph_explore', { query }],
    },
    miss: /^(?:No results found|No relevant code|Symbol ".*" not found)/m,
  };
}

export function optaveAt(command: string): Contender {
  return {
    name: 'optave',
    command: [command],
    index: ['build', '.'],
    serve: ['mcp'],
    search: (name) => ['where', name],
    tools: {
      search: (target) => ['where', { target, limit }],
      callers: (name) => ['query', { name, depth: 1, limit }],
      impact: (name) => ['fn_impact', { name, depth }],
    },
    miss: /^ {2}"results": \[\]/m,
  };
}
