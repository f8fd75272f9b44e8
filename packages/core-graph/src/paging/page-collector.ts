import type { Page, PagedRequest } from '../reader/requests.ts';
import type { Ranked } from '../records/symbol.ts';
import { bySortKey } from './sort-key.ts';

export type Rows<Row> = Omit<Page<Row>, 'coverage'>;
type Bounds = Pick<PagedRequest, 'limit' | 'after'>;

/** Counts every item and keeps one page of them, so that only that page has to become records. */
export class PageCollector<Item> {
  readonly #bounds: Bounds;
  #kept: { readonly sortKey: string; readonly item: Item }[] = [];
  #worstKept: string | undefined;
  #total = 0;
  #following = 0;

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
  }

  add(sortKey: string, item: Item): void {
    this.#total++;
    if (sortKey <= this.#bounds.after) return;
    this.#following++;
    if (this.#worstKept !== undefined && sortKey > this.#worstKept) return;
    if (this.#kept.push({ sortKey, item }) > 2 * this.#bounds.limit + 32) this.#trim();
  }

  finish<Row>(toRow: (item: Item, sortKey: string) => Row): Rows<Row> {
    this.#trim();
    return {
      rows: this.#kept.map(({ item, sortKey }) => toRow(item, sortKey)),
      total: this.#total,
      more: this.#following > this.#kept.length,
    };
  }

  #trim(): void {
    this.#kept = this.#kept.sort(bySortKey).slice(0, this.#bounds.limit);
    this.#worstKept = this.#kept.at(-1)?.sortKey;
  }
}

/** One page from the same page of several lists that share no row. */
export function mergePages<Row extends Ranked>(
  pages: readonly Rows<Row>[],
  limit: number,
): Rows<Row> {
  const filled = pages.filter((page) => page.rows.length > 0);
  // A hub's thousands of rows mostly come from one repo, and are in order already.
  const rows =
    filled.length === 1 ? filled[0]!.rows : filled.flatMap((page) => page.rows).sort(bySortKey);
  return {
    rows: rows.slice(0, limit),
    total: pages.reduce((sum, page) => sum + page.total, 0),
    more: rows.length > limit || pages.some((page) => page.more),
  };
}
