import {
  ask,
  combineCoverage,
  coverageWith,
  createReader,
  gapReasonOf,
  type GortexError,
  type GraphReader,
} from '@gortex/core-graph';

/** The local graph, for when no peer can be asked. */
export function withoutPeers(
  local: GraphReader,
  peers: readonly string[],
  cause: GortexError,
): GraphReader {
  const missing = coverageWith(
    peers.map((name) => ({
      reason: gapReasonOf(cause.code),
      peer: name,
      repos: [],
      detail: cause.message,
    })),
  );
  return createReader(async (method, request, context) => {
    const answer = await ask(local, method, request, context);
    return request.scope.local
      ? answer
      : { ...answer, coverage: combineCoverage([answer.coverage, missing]) };
  });
}
