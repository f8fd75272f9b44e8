import { groupBy } from '../group-by.ts';
import { compareText } from '../paging/sort-key.ts';
import type { RepoRecord } from './repo.ts';

/** What the mirrors of one repo at different refs have in common. */
export function lineageOf({ repoId, ref }: RepoRecord): string {
  return ref ? repoId.slice(0, -`@${ref}`.length) : repoId;
}

/**
 * Of each repo that is here in several versions, keeps the one that other repos link to: the default
 * branch, else the newest. The choice looks at no consumer, so every merge makes the same one.
 */
export function leadingVersions<Item>(
  items: readonly Item[],
  repoOf: (item: Item) => RepoRecord,
): readonly Item[] {
  if (!items.some((item) => repoOf(item).ref)) return items;
  const lineages = groupBy(items.map(repoOf), lineageOf).values();
  const leaders = new Set([...lineages].map((versions) => versions.sort(byLead)[0]?.repoId));
  return items.filter((item) => leaders.has(repoOf(item).repoId));
}

function byLead(a: RepoRecord, b: RepoRecord): number {
  return (
    Number(a.ref !== '') - Number(b.ref !== '') ||
    b.committedMs - a.committedMs ||
    compareText(a.repoId, b.repoId)
  );
}
