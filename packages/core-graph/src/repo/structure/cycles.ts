import { addToGroup } from '../../group-by.ts';
import { compareText } from '../../paging/sort-key.ts';
import type { CycleRecord } from '../../records/structure.ts';

/** What each path uses. No path uses itself. */
export type Dependencies = ReadonlyMap<string, readonly string[]>;

/** One cycle for each set of paths that all reach one another, the largest set first. */
export function findCycles(dependencies: Dependencies): CycleRecord[] {
  return tangles(dependencies)
    .filter((members) => members.length > 1)
    .map((members) => ({ paths: shortestRound(members, dependencies), size: members.length }))
    .sort((a, b) => b.size - a.size || compareText(a.paths.join(), b.paths.join()));
}

/** Strongly connected components, by Kosaraju's two passes and without recursion. */
function tangles(dependencies: Dependencies): string[][] {
  const users = new Map<string, string[]>();
  for (const [path, used] of dependencies) for (const each of used) addToGroup(users, each, path);
  const visited = new Set<string>();
  const finished = [...dependencies.keys()].flatMap((path) =>
    postOrder(path, dependencies, visited),
  );
  const placed = new Set<string>();
  return finished.reverse().map((path) => postOrder(path, users, placed));
}

function postOrder(start: string, next: Dependencies, visited: Set<string>): string[] {
  const order: string[] = [];
  const stack: { path: string; done: number }[] = [];
  const enter = (path: string) => {
    if (!visited.has(path)) stack.push({ path, done: 0 });
    visited.add(path);
  };
  enter(start);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const following = next.get(top.path)?.[top.done++];
    if (following !== undefined) enter(following);
    else order.push(stack.pop()!.path);
  }
  return order;
}

/** The shortest way from the first of the members, by name, back to it. */
function shortestRound(members: readonly string[], dependencies: Dependencies): string[] {
  const start = members.toSorted(compareText)[0]!;
  const unreached = new Set(members);
  const queue = [[start]];
  for (const way of queue) {
    for (const used of dependencies.get(way.at(-1)!)?.toSorted(compareText) ?? []) {
      if (used === start) return way;
      if (unreached.delete(used)) queue.push([...way, used]);
    }
  }
  throw new Error(`${start} is in no cycle.`);
}
