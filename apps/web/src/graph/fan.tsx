import { useId, useState } from 'preact/hooks';
import { Pager, paginate } from '../controls/pager.tsx';
import { GraphNode, type NodeFacts } from './graph-node.tsx';

export type WireStyle = 'direct' | 'contract' | 'dispatch';

export interface Neighbour extends NodeFacts {
  readonly href: string;
  readonly wire: WireStyle;
}

export interface Side {
  readonly title: string;
  readonly neighbours: readonly Neighbour[];
  /** Stands in for an empty list. */
  readonly none: string;
}

const pageSize = 7;

/**
 * A subject between what leads to it and what it leads to. Each neighbour is a link to its own fan,
 * and each side is paged, so the graph is as legible for a hub as for a leaf.
 */
export function Fan({ from, subject, to }: { from: Side; subject: NodeFacts; to: Side }) {
  const rows = Math.min(pageSize, Math.max(1, from.neighbours.length, to.neighbours.length));
  return (
    <div class="fan">
      <FanSide side={from} place="from" rows={rows} />
      <div class={`fan-subject${from.neighbours.length > 0 ? ' arrow' : ''}`}>
        <GraphNode {...subject} />
      </div>
      <FanSide side={to} place="to" rows={rows} />
    </div>
  );
}

function FanSide({ side, place, rows }: { side: Side; place: 'from' | 'to'; rows: number }) {
  const id = useId();
  const [page, turnTo] = useState(1);
  const { shown, paging } = paginate(side.neighbours, { size: pageSize, page, turnTo });
  return (
    <section class={`fan-side ${place}`} aria-labelledby={id}>
      <h3 id={id}>{side.title}</h3>
      {shown.length === 0 ? (
        <p class="fan-none">{side.none}</p>
      ) : (
        <ul style={{ '--rows': rows }}>
          {shown.map(({ wire, ...node }) => (
            <li key={`${node.href} ${wire}`} class={`${wire}${place === 'to' ? ' arrow' : ''}`}>
              <GraphNode {...node} />
            </li>
          ))}
        </ul>
      )}
      <Wires shown={shown} rows={rows} />
      <Pager of={side.title.toLowerCase()} {...paging} />
    </section>
  );
}

/** Drawn from the list to the middle of the subject, in units of one row. CSS mirrors the far side. */
function Wires({ shown, rows }: { shown: readonly Neighbour[]; rows: number }) {
  const middle = rows / 2;
  return (
    <div class="fan-wires">
      <svg viewBox={`0 0 2 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {shown.map(({ wire }, index) => {
          const y = middle + index - (shown.length - 1) / 2;
          return <path class={`wire ${wire}`} d={`M0 ${y}C1 ${y} 1 ${middle} 2 ${middle}`} />;
        })}
      </svg>
    </div>
  );
}
