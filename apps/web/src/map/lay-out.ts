import {
  type EdgeLabel,
  Graph,
  type GraphLabel,
  layout,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import { type Link, reposOn } from './links.ts';

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** The top left corner of each, from left to right, which is also the order of the keyboard. */
  readonly boxes: readonly (Point & { readonly repo: string })[];
  readonly wires: readonly { readonly link: Link; readonly path: string }[];
}

export const box = { width: 204, height: 48 };

/** Users to the left of what they use. */
export function layOut(links: readonly Link[]): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 14, edgesep: 12, ranksep: 96, marginx: 8, marginy: 8 });
  // The library keys plain objects by id, which a repo called `constructor` would upset.
  const repos = [...reposOn(links)];
  const idOf = (repo: string) => `n${repos.indexOf(repo)}`;
  const edgeOf = ({ user, provider, by }: Link) => ({ v: idOf(user), w: idOf(provider), name: by });
  for (const repo of repos) graph.setNode(idOf(repo), { ...box });
  for (const link of links) graph.setEdge(edgeOf(link), {});
  layout(graph);

  function centreOf(repo: string): Point {
    const { x = 0, y = 0 } = graph.node(idOf(repo));
    return { x, y };
  }
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: repos
      .map((repo) => ({ repo, ...centreOf(repo) }))
      .map(({ repo, x, y }) => ({ repo, x: x - box.width / 2, y: y - box.height / 2 }))
      .sort((a, b) => a.x - b.x || a.y - b.y),
    wires: links.map((link) => {
      const between = graph.edge(edgeOf(link)).points?.slice(1, -1) ?? [];
      return { link, path: curve(centreOf(link.user), between, centreOf(link.provider)) };
    }),
  };
}

/**
 * From the side of one box to the side of another. The layout's points lie in turn in the gaps and
 * in the columns; the wire runs level through each column, so that it passes behind no box.
 */
function curve(from: Point, between: readonly Point[], to: Point): string {
  const half = (Math.sign(to.x - from.x) * box.width) / 2;
  const stops = [from, ...between.filter((_, index) => index % 2 === 1), to];
  const bends = stops.slice(1).map((stop, index) => {
    const before = stops[index] ?? from;
    const middle = (before.x + stop.x) / 2;
    return `H${before.x + half}C${middle} ${before.y} ${middle} ${stop.y} ${stop.x - half} ${stop.y}`;
  });
  return `M${from.x + half} ${from.y}${bends.join('')}`;
}
