import { parseSortableNumber, sortableNumber } from '../paging/sort-key.ts';
import type {
  BindingsAnswer,
  EdgesAnswer,
  EvaluateTrailsRequest,
  ListEdgesRequest,
} from '../reader/requests.ts';
import { fullCoverage } from '../records/coverage.ts';
import { openBinding } from '../records/frontier.ts';
import type { Binding } from '../records/frontier.ts';
import { kindAt } from '../store/store.ts';
import { isSymbol, isTrail } from '../store/target.ts';
import { siteKinds } from '../vocabulary.ts';
import type { Trail } from '../vocabulary.ts';
import { evaluateTrail } from './evaluate-trail.ts';
import type { OpenRepo } from './open-repo.ts';

export function evaluateTrails(repo: OpenRepo, { trails }: EvaluateTrailsRequest): BindingsAnswer {
  const provided = new Set(repo.store.summary.provides.map(({ name }) => name));
  const bindings = trails.map((trail) =>
    provided.has(trail.package) ? bind(repo, trail) : openBinding(trail),
  );
  return { bindings, coverage: fullCoverage };
}

function bind(repo: OpenRepo, trail: Trail): Binding {
  const { keys, rest } = evaluateTrail(repo, trail);
  const state = keys.length > 0 ? 'bound' : rest.length > 0 ? 'open' : 'unknown';
  return { trail, state, symbols: keys.map((key) => repo.summaryAt(key)), rest, gaps: [] };
}

/** The limit counts the sites read, so a page may hold fewer edges and still not be the last. */
export function listEdges(
  repo: OpenRepo,
  { repoId, kinds, limit, after }: ListEdgesRequest,
): EdgesAnswer {
  const read = repoId === repo.id ? repo.store.sitesAfter(parseSortableNumber(after), limit) : [];
  const sites = read.filter((site) => kinds.includes(kindAt(siteKinds, site.kind)));
  const last = read.length === limit ? read.at(-1) : undefined;
  return {
    edges: sites
      .filter(({ target }) => isSymbol(target))
      .map((site) => ({
        ...repo.site(site, 1, ''),
        target: repo.summaryAt(site.target),
        dispatch: false,
        contract: '',
      })),
    openSites: sites
      .filter(({ target }) => isTrail(target))
      .map((site) => ({ site: repo.site(site, 1, ''), trail: repo.store.trail(site.target) })),
    next: last ? sortableNumber(last.id) : '',
    coverage: fullCoverage,
  };
}
