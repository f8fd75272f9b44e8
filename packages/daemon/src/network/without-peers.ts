import {
  ask,
  combineCoverage,
  coverageWith,
  createReader,
  type GraphReader,
} from '@gortex/core-graph';

/** The local graph, for when this daemon's own certificate keeps it from asking its peers. */
export function withoutPeers(
  local: GraphReader,
  peers: readonly string[],
  cause: Error,
): GraphReader {
  const missing = coverageWith(
    peers.map((name) => ({ reason: 'refused', peer: name, repos: [], detail: cause.message })),
  );
  return createReader(async (method, request, context) => {
    const answer = await ask(local, method, request, context);
    return request.scope.local
      ? answer
      : { ...answer, coverage: combineCoverage([answer.coverage, missing]) };
  });
}
