import { basename } from 'node:path';
import { GortexError, type Member } from '@gortex/core-graph';
import type { RepoEntry } from '../config/config.ts';
import { absolutePath, pathWithin, realPath } from '../paths.ts';
import type { RepoChoice } from '../socket/operations.ts';
import { type RepoServices, TrackedRepo } from './tracked-repo.ts';

/** The repos that a daemon tracks, which follow the list in config.yaml. */
export class RepoSet {
  readonly #services: RepoServices;
  #byRoot = new Map<string, TrackedRepo>();
  #members: readonly Member[] = [];
  #sharedMembers: readonly Member[] = [];

  constructor(services: RepoServices) {
    this.#services = services;
  }

  get all(): TrackedRepo[] {
    return [...this.#byRoot.values()];
  }

  /** What the operator and local agents may read. */
  get members(): readonly Member[] {
    return this.#members;
  }

  /** What peers may read. This is the one place that decides it. */
  get sharedMembers(): readonly Member[] {
    return this.#sharedMembers;
  }

  /** The repo at a root. A new one can be indexed at once, and is read only after `apply` lists it. */
  open(root: string): TrackedRepo {
    const entry = { root, name: basename(root), workspace: '', shared: false };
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
    this.#members = [...members.values()];
    this.#sharedMembers = [...members]
      .filter(([repo]) => repo.entry.shared)
      .map(([, member]) => member);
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
