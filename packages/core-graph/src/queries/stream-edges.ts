import type { CallContext, GraphReader } from '../reader/graph-reader.ts';
import { defaultJoin } from '../reader/requests.ts';
import type { Answer, Scope } from '../reader/requests.ts';
import type { EdgeRecord } from '../records/edge.ts';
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
  const request = {
    scope: { ...scope, repos: [], workspace: '' },
    kinds,
    limit: sitesPerBatch,
    join: defaultJoin,
  };
  for (const repoId of new Set(catalog.repos.map((repo) => repo.repoId))) {
    let after = '';
    do {
      const page = await reader.listEdges({ ...request, repoId, after }, context);
      yield page;
      after = page.next;
    } while (after !== '');
  }
}
