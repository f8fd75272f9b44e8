import type { Coverage } from '../records/coverage.ts';
import { emptyFrontier, unknownBinding } from '../records/frontier.ts';
import type { AnswerOf, ReaderMethod, RequestOf } from './graph-reader.ts';

const page = { rows: [], total: 0, more: false };

const emptyAnswers: {
  [Method in ReaderMethod]: (coverage: Coverage, request: RequestOf<Method>) => AnswerOf<Method>;
} = {
  catalog: (coverage) => ({ repos: [], coverage }),
  searchSymbols: (coverage) => ({ ...page, coverage }),
  findSymbols: (coverage) => ({ ...page, coverage }),
  listSymbols: (coverage) => ({ ...page, coverage }),
  searchText: (coverage) => ({ ...page, coverage }),
  readSource: (coverage) => ({ excerpts: [], coverage }),
  walk: (coverage) => ({
    ...page,
    candidates: [],
    candidateTotal: 0,
    moreCandidates: false,
    frontier: emptyFrontier,
    contracts: [],
    coverage,
  }),
  evaluateTrails: (coverage, { trails }) => ({
    bindings: trails.map(unknownBinding),
    coverage,
  }),
  listEdges: (coverage) => ({ edges: [], openSites: [], next: '', coverage }),
  listContracts: (coverage) => ({ ...page, coverage }),
  readStructure: (coverage) => ({
    modules: [],
    entryPoints: [],
    entryPointTotal: 0,
    hubs: [],
    cycles: [],
    cycleTotal: 0,
    coverage,
  }),
  readHistory: (coverage) => ({
    ...page,
    added: 0,
    removed: 0,
    authors: [],
    companions: [],
    coverage,
  }),
  readChanges: (coverage) => ({ changes: [], coverage }),
};

/** The answer of a reader that has nothing to add. The coverage says whether it should have had. */
export function emptyAnswer<Method extends ReaderMethod>(
  method: Method,
  request: RequestOf<Method>,
  coverage: Coverage,
): AnswerOf<Method> {
  return emptyAnswers[method](coverage, request);
}
