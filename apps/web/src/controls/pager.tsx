import { ordinalOf, type Params } from '../navigation/place.ts';
import { changeParams } from '../navigation/use-place.ts';
import { formatCount } from '../text/figures.ts';
import { Icon } from './icon.tsx';

export interface Paging {
  readonly total: number;
  readonly size: number;
  /** Counts from 1. */
  readonly page: number;
  readonly turnTo: (page: number) => void;
}

/** One page of rows. A page past the end, as when a list has shrunk, is the last. */
export function paginate<Row>(rows: readonly Row[], wanted: Omit<Paging, 'total'>) {
  const { size } = wanted;
  const page = Math.max(1, Math.min(wanted.page, Math.ceil(rows.length / size)));
  const paging: Paging = { ...wanted, page, total: rows.length };
  return { shown: rows.slice((page - 1) * size, page * size), paging };
}

/** For the main list of a view, whose page is part of its link. */
export function paginateInLink<Row>(rows: readonly Row[], size: number, params: Params) {
  const turnTo = (page: number) => changeParams({ page: String(page) });
  return paginate(rows, { size, page: ordinalOf(params.page), turnTo });
}

export function Pager({ of, total, size, page, turnTo }: Paging & { of: string }) {
  if (total <= size) return null;
  const last = Math.min(total, page * size);
  // A button that became `disabled` under the keyboard would drop the focus.
  const turner = (name: 'previous' | 'next', target: number, isAtEnd: boolean) => (
    <button
      aria-label={`${name} ${of}`}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || turnTo(target)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="pager">
      <span role="status">
        {formatCount((page - 1) * size + 1)}–{formatCount(last)} of {formatCount(total)}
      </span>
      {turner('previous', page - 1, page === 1)}
      {turner('next', page + 1, last === total)}
    </div>
  );
}
