import { mergePages } from '../paging/page-collector.ts';
import type { ContractPage, ListContractsRequest } from '../reader/requests.ts';
import { coverageWith } from '../records/coverage.ts';
import type { ContractKey } from '../records/contract.ts';
import { groupBy } from '../group-by.ts';
import type { Seat } from './fleet.ts';
import type { MergedQuery } from './merged-query.ts';

export function keysBySeat(
  { plan }: MergedQuery,
  keys: readonly ContractKey[],
): Map<Seat | undefined, ContractKey[]> {
  return groupBy(keys, ({ repoId }) => plan.chosen.get(repoId)?.seat);
}

/** Members without a key are asked too, since an orphan is one only if they all answer. */
export async function listContracts(
  query: MergedQuery,
  request: ListContractsRequest,
): Promise<ContractPage> {
  const keys = keysBySeat(query, request.keys);
  const pages = await Promise.all(
    query.plan.searched.map((seat) =>
      query.ask(seat, 'listContracts', { ...request, keys: keys.get(seat) ?? [] }),
    ),
  );
  const merged = mergePages(pages, request.limit);
  const rows = merged.rows.map((row) => ({ ...row, source: query.label(row.source) }));
  const coverage = query.coverage(
    [...pages.map((page) => page.coverage), coverageWith(query.plan.blindGaps)],
    rows.map(({ source }) => source),
  );
  return { ...merged, rows, coverage };
}
