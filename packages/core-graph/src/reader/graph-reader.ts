import type {
  BindingsAnswer,
  CatalogAnswer,
  ContractPage,
  ChangesAnswer,
  EdgesAnswer,
  HistoryAnswer,
  ReadChangesRequest,
  ReadHistoryRequest,
  RepoRequest,
  StructureAnswer,
  EvaluateTrailsRequest,
  FindSymbolsRequest,
  ListContractsRequest,
  ListEdgesRequest,
  ListSymbolsRequest,
  ReadSourceRequest,
  ScopedRequest,
  SearchSymbolsRequest,
  SearchTextRequest,
  SourceAnswer,
  SymbolPage,
  TextPage,
  WalkAnswer,
  WalkRequest,
} from './requests.ts';

/** Who is asking and for how long. It travels beside a request, as metadata on the wire. */
export interface CallContext {
  readonly signal: AbortSignal;
  /** The same on every hop of one tool call. */
  readonly requestId: string;
  /** The caller's groups, which each hop narrows. Absent for a caller who narrows nothing. */
  readonly groups?: readonly string[] | undefined;
  /** When the caller stops waiting, in milliseconds since 1970. */
  readonly deadlineMs?: number | undefined;
  /** The ids of the merges that the call has passed through. A merge that finds its own stops. */
  readonly via: readonly string[];
  /** The merge has a full page up to this sort key, so later rows need only be counted. Not sent. */
  readonly cutoff?: string | undefined;
}

/** Each query of the graph, as its request and its answer. */
export interface ReaderQueries {
  /** The checkouts that the caller may see. */
  catalog: [ScopedRequest, CatalogAnswer];
  /** Symbols that are like the query, best first. */
  searchSymbols: [SearchSymbolsRequest, SymbolPage];
  /** Symbols with exactly this id or name, closest reading first. */
  findSymbols: [FindSymbolsRequest, SymbolPage];
  /** Symbols whose declarations overlap the ranges, in source order: an outline, or a diff's. */
  listSymbols: [ListSymbolsRequest, SymbolPage];
  /** Matching lines, by repo, path and line. */
  searchText: [SearchTextRequest, TextPage];
  /** Lines of files. A file that its repo does not have is a `not_found` error. */
  readSource: [ReadSourceRequest, SourceAnswer];
  /** The edges within some depth of some symbols, followed as far as this reader can see. */
  walk: [WalkRequest, WalkAnswer];
  /** What trails lead to, followed as far as this reader can see. */
  evaluateTrails: [EvaluateTrailsRequest, BindingsAnswer];
  /** Every resolved site of one repo, a page at a time. */
  listEdges: [ListEdgesRequest, EdgesAnswer];
  /** The places of contracts that the catalog lists, by contract, role, repo and place. */
  listContracts: [ListContractsRequest, ContractPage];
  /** The modules, entry points, most used symbols and cycles of one repo. */
  readStructure: [RepoRequest, StructureAnswer];
  /** The commits that changed some lines, a file or a folder, the newest first. */
  readHistory: [ReadHistoryRequest, HistoryAnswer];
  /** How the files of one repo differ from a commit. One that it lacks is a `not_found` error. */
  readChanges: [ReadChangesRequest, ChangesAnswer];
}

export type ReaderMethod = keyof ReaderQueries;
export type RequestOf<Method extends ReaderMethod> = ReaderQueries[Method][0];
export type AnswerOf<Method extends ReaderMethod> = ReaderQueries[Method][1];

/**
 * The one way to read the graph. A repo implements it, and so do a merge of readers and a client of
 * a remote one. Nothing in it writes. Answers are shared, so callers never change them.
 */
export type GraphReader = {
  readonly [Method in ReaderMethod]: (
    request: RequestOf<Method>,
    context: CallContext,
  ) => Promise<AnswerOf<Method>>;
};

/** Handles any query. This is all that a transport or a wrapper has to write. */
export type ReaderHandler = <Method extends ReaderMethod>(
  method: Method,
  request: RequestOf<Method>,
  context: CallContext,
) => Promise<AnswerOf<Method>>;

/** A reader that gives every query to one function. */
export function createReader(handle: ReaderHandler): GraphReader {
  return {
    catalog: (request, context) => handle('catalog', request, context),
    searchSymbols: (request, context) => handle('searchSymbols', request, context),
    findSymbols: (request, context) => handle('findSymbols', request, context),
    listSymbols: (request, context) => handle('listSymbols', request, context),
    searchText: (request, context) => handle('searchText', request, context),
    readSource: (request, context) => handle('readSource', request, context),
    walk: (request, context) => handle('walk', request, context),
    evaluateTrails: (request, context) => handle('evaluateTrails', request, context),
    listEdges: (request, context) => handle('listEdges', request, context),
    listContracts: (request, context) => handle('listContracts', request, context),
    readStructure: (request, context) => handle('readStructure', request, context),
    readHistory: (request, context) => handle('readHistory', request, context),
    readChanges: (request, context) => handle('readChanges', request, context),
  };
}

/** Runs the query that `method` names. */
export function ask<Method extends ReaderMethod>(
  reader: GraphReader,
  method: Method,
  request: RequestOf<Method>,
  context: CallContext,
): Promise<AnswerOf<Method>> {
  return reader[method](request, context);
}

export const readerMethods: readonly ReaderMethod[] = [
  'catalog',
  'searchSymbols',
  'findSymbols',
  'listSymbols',
  'searchText',
  'readSource',
  'walk',
  'evaluateTrails',
  'listEdges',
  'listContracts',
  'readStructure',
  'readHistory',
  'readChanges',
];

export function createCallContext(options: Partial<CallContext> = {}): CallContext {
  return {
    ...options,
    signal: options.signal ?? new AbortController().signal,
    requestId: options.requestId ?? crypto.randomUUID(),
    via: options.via ?? [],
  };
}
