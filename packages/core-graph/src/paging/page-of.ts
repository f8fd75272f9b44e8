import type { PagedRequest } from '../reader/requests.ts';
import type { Ranked } from '../records/symbol.ts';
import type { Rows } from './page-collector.ts';

/** One page of a list that is whole and in order. */
export function pageOf<Row extends Ranked>(
  rows: readonly Row[],
  { limit, after }: Pick<PagedRequest, 'limit' | 'after'>,
): Rows<Row> {
  const following = rows.filter(({ sortKey }) => sortKey > after);
  return { rows: following.slice(0, limit), total: rows.length, more: following.length > limit };
}
