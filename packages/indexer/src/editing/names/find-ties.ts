import type { RepoInput } from '../../resolver/link-repo.ts';
import type { Doubt, NameQuery } from '../messages.ts';
import { doubtAt, findDoubts, vagueReason } from './doubts.ts';
import { findFamily } from './family.ts';
import { viewNames } from './name-view.ts';

/** Overrides in either direction, and the keys and strings that may name a symbol. */
export async function findTies(
  repo: RepoInput,
  query: Pick<NameQuery, 'name' | 'start'>,
): Promise<Doubt[]> {
  const view = await viewNames(repo, [query.name]);
  const family = findFamily(view, query);
  const overrides = family.sites
    .filter(({ kind }) => kind === 'overrides')
    .map(({ file, offset }) => doubtAt(file, offset, 'implements or sets a member of this name'));
  const doubts = findDoubts(view, family, query.name);
  return [...overrides, ...doubts.filter(({ reason }) => reason !== vagueReason)];
}
