import type { CallContext, GraphReader } from '../reader/graph-reader.ts';
import { defaultJoin } from '../reader/requests.ts';
import type { Answer, EdgesAnswer, Scope } from '../reader/requests.ts';
import { combineCoverage } from '../records/coverage.ts';
import type { EdgeRecord } from '../records/edge.ts';
import { trailIdentity } from '../records/frontier.ts';
import type { SiteKind } from '../vocabulary.ts';

const sitesPerBatch = 4000;

export interface EdgeBatch extends Answer {
  readonly edges: readonly EdgeRecord[];
}

/** Every certain edge whose site is in scope, those into other repos too, a batch at a time. */
export async function* streamEdges(
  reader: GraphReader,
  { scope, kinds }: { readonly scope: Scope; readonly kinds: readonly SiteKind[] },
  context: CallContext,
): AsyncGenerator<EdgeBatch> {
  const catalog = await reader.catalog({ scope }, context);
  yield { edges: [], coverage: catalog.coverage };
  for (const repoId of new Set(catalog.repos.map((repo) => repo.repoId))) {
    let after = '';
    do {
      const request = { scope, repoId, kinds, after, limit: sitesPerBatch };
      const page = await reader.listEdges(request, context);
      yield await closeSites(reader, page, { ...scope, repos: [], workspace: '' }, context);
      after = page.next;
    } while (after !== '');
  }
}

async function closeSites(
  reader: GraphReader,
  page: EdgesAnswer,
  scope: Scope,
  context: CallContext,
): Promise<EdgeBatch> {
  const [first] = page.openSites;
  if (!first) return page;
  const trails = [
    ...new Map(page.openSites.map(({ trail }) => [trailIdentity(trail), trail])).values(),
  ];
  const { bindings, coverage } = await reader.evaluateTrails(
    { scope, trails, join: defaultJoin },
    context,
  );
  const targets = new Map(bindings.map(({ trail, symbols }) => [trailIdentity(trail), symbols]));
  const crossing = page.openSites.flatMap(({ site, trail }) =>
    (targets.get(trailIdentity(trail)) ?? []).map((target) => ({
      ...site,
      target,
      dispatch: false,
    })),
  );
  return {
    edges: [...page.edges, ...crossing],
    coverage: combineCoverage([page.coverage, coverage]),
  };
}
