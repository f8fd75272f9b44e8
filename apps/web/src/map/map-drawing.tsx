import { useMemo, useState } from 'preact/hooks';
import { Scroller } from '../controls/scroller.tsx';
import { troubleOf } from '../fleet/health.ts';
import { GraphNode } from '../graph/graph-node.tsx';
import { linkToRepo } from '../navigation/place.ts';
import { formatCount } from '../text/figures.ts';
import type { Repo } from '../tools/answers.ts';
import { box, layOut } from './lay-out.ts';
import { endsOf, type Link, wireOf } from './links.ts';

const px = (length: number) => `${length}px`;

/** Pointing at a repo, or focusing it, brings its own links forward. */
export function MapDrawing({ links, repos }: { links: readonly Link[]; repos: readonly Repo[] }) {
  const { width, height, boxes, wires } = useMemo(() => layOut(links), [links]);
  const [active, setActive] = useState<string | undefined>(undefined);
  const isFaint = (link: Link) => active !== undefined && !endsOf(link).includes(active);
  return (
    <Scroller label="Map of repos; the table of links below says the same">
      <div class="map" style={{ width: px(width), height: px(height) }}>
        <svg width={width} height={height} aria-hidden="true">
          {Object.values(wireOf).map((wire) => (
            <marker
              key={wire}
              id={wire}
              class={wire}
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="8"
              markerHeight="8"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0 0L8 4L0 8Z" />
            </marker>
          ))}
          {wires.map(({ link, path }) => (
            <path
              class={`wire ${wireOf[link.by]}${isFaint(link) ? ' faint' : ''}`}
              d={path}
              marker-end={`url(#${wireOf[link.by]})`}
            />
          ))}
        </svg>
        <ul>
          {boxes.map(({ repo: name, x, y }) => {
            const repo = repos.find((each) => each.repo === name);
            return (
              <li
                key={name}
                style={{ left: px(x), top: px(y), width: px(box.width), height: px(box.height) }}
                onMouseEnter={() => setActive(name)}
                onFocusIn={() => setActive(name)}
                onMouseLeave={() => setActive(undefined)}
                onFocusOut={() => setActive(undefined)}
              >
                <GraphNode
                  name={name}
                  detail={repo ? describeReach(repo) : ''}
                  href={linkToRepo(name)}
                  trouble={troubleOf(repo)}
                />
              </li>
            );
          })}
        </ul>
      </div>
    </Scroller>
  );
}

function describeReach({ depends_on: providers, used_by: users }: Repo): string {
  const parts = [
    providers.length > 0 && `uses ${formatCount(providers.length)}`,
    users.length > 0 && `used by ${formatCount(users.length)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
