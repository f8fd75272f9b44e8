import { mergePages, type Rows } from '../paging/page-collector.ts';
import type { Page } from '../reader/requests.ts';
import { type Coverage, fullCoverage } from '../records/coverage.ts';
import type { Located, Ranked } from '../records/symbol.ts';
import type { Seat } from './fleet.ts';
import type { Plan } from './plan.ts';

/** Enough to go on while one repo waits for a file, and few enough to keep few stores open. */
const reposAtOnce = 4;

/** The member need not give rows that sort after `cutoff`. */
export type AskSeat<Row> = (seat: Seat, cutoff?: string) => Promise<Page<Row>>;

/**
 * The best rows of the same page of several members, and the coverage of each. Peers are asked all
 * at once. This host's repos take turns, so that each knows what its rows have to beat.
 */
export async function gatherPage<Row extends Located & Ranked>(
  plan: Plan,
  seats: readonly Seat[],
  limit: number,
  askSeat: AskSeat<Row>,
): Promise<{ page: Rows<Row>; coverages: Coverage[] }> {
  let best: Rows<Row> = { rows: [], total: 0, more: false };
  const coverages: Coverage[] = [];

  async function take(seat: Seat, cutoff?: string): Promise<void> {
    const page = await askSeat(seat, cutoff);
    const rows = page.rows.filter(({ repoId }) => plan.readsFrom(seat, repoId));
    const total = page.total - (page.rows.length - rows.length);
    best = mergePages([best, { rows, total, more: page.more }], limit);
    if (page.coverage !== fullCoverage) coverages.push(page.coverage);
  }

  const own = seats.filter(({ member }) => !member.peer);
  const waiting = own.values();
  async function takeOwn(): Promise<void> {
    // Only once more rows are known to follow can any be left out unseen.
    for (const seat of waiting)
      await take(seat, best.more ? best.rows[limit - 1]?.sortKey : undefined);
  }

  await Promise.all([
    ...seats.filter(({ member }) => member.peer).map((seat) => take(seat)),
    ...own.slice(0, reposAtOnce).map(takeOwn),
  ]);
  return { page: best, coverages };
}
