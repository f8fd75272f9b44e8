import { basename } from 'node:path';
import { type CallContext, GortexError, type Member } from '@gortex/core-graph';
import { mayRead } from '../access/may-read.ts';
import type { RepoEntry } from '../config/config.ts';
import { absolutePath, pathWithin, realPath } from '../paths.ts';
import type { RepoChoice } from '../socket/operations.ts';
import { type RepoServices, TrackedRepo } from './tracked-repo.ts';

/** The repos that a daemon tracks, which follow the list in config.yaml. */
export class RepoSet {
  readonly #services: RepoServices;
  #byRoot = new Map<string, TrackedRepo>();
  #listed: readonly { readonly entry: RepoEntry; readonly member: Member }[] = [];

  constructor(services: RepoServices) {
    this.#services = services;
  }

  get all(): TrackedRepo[] {
    return [...this.#byRoot.values()];
  }

  /** What a caller's query is planned on. Any other repo does not exist for it. */
  membersFor(caller: Pick<CallContext, 'groups'>): Member[] {
    return this.#listed.filter(({ entry }) => mayRead(caller, entry)).map(({ member }) => member);
  }

  /** The repo at a root. A new one can be indexed at once, and is read only after `apply` lists it. */
  open(root: string): TrackedRepo {
    const entry = { root, name: basename(root), workspace: '', shared: false, groups: [] };
    const repo = this.#byRoot.get(root) ?? new TrackedRepo(entry, this.#services);
    this.#byRoot.set(root, repo);
    return repo;
  }

  /** Takes effect at once, and resolves when the indexes of dropped repos are deleted. */
  async apply(entries: readonly RepoEntry[]): Promise<void> {
    const before = this.#byRoot;
    const members = new Map<TrackedRepo, Member>();
    for (const entry of entries) {
      const repo = before.get(entry.root) ?? new TrackedRepo(entry, this.#services);
      repo.entry = entry;
      members.set(repo, { name: entry.name, peer: false, reader: repo.reader });
    }
    this.#byRoot = new Map([...members.keys()].map((repo) => [repo.entry.root, repo]));
    this.#listed = [...members].map(([{ entry }, member]) => ({ entry, member }));
    await Promise.all(
      [...before.values()].filter((repo) => !members.has(repo)).map((repo) => repo.remove()),
    );
  }

  /** Has every repo checked that was never indexed by this daemon. */
  refreshNew(): void {
    for (const repo of this.all) if (!repo.scheduled) repo.refresh();
  }

  /** The repos that an operator's words stand for. */
  choose({ repos, cwd }: RepoChoice): TrackedRepo[] {
    return [...new Set(repos.map((word) => this.#chooseOne(word, cwd)))];
  }

  /** The innermost repo around a path on disk, and the path relative to it. */
  locate(location: string): { repo: TrackedRepo; path: string } | undefined {
    const around = this.all.flatMap((repo) => {
      const path = pathWithin(repo.entry.root, location);
      return path === undefined ? [] : [{ repo, path }];
    });
    return around.toSorted((a, b) => a.path.length - b.path.length)[0];
  }

  #chooseOne(word: string, cwd: string): TrackedRepo {
    const named = this.all.filter(({ entry }) => entry.name === word);
    if (named.length > 1) {
      const roots = named.map(({ entry }) => entry.root).join(' or ');
      throw new GortexError(
        'conflict',
        `several repos are called ${word}; give the path, ${roots}`,
      );
    }
    const path = absolutePath(word, cwd);
    const repo = named[0] ?? this.#byRoot.get(path) ?? this.#byRoot.get(realPath(path));
    if (repo && word !== '') return repo;
    throw new GortexError(
      'not_found',
      `${JSON.stringify(word)} is not a tracked repo; \`gortex status\` lists them`,
    );
  }
}
