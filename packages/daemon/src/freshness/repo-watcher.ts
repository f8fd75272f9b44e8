import { basename, join } from 'node:path';
import { findGitFolders, type FolderListing, isRulesFile, mainTop } from '@gortex/indexer';
import type { WatchAllowance } from '../memory/watch-allowance.ts';
import { changedSince } from './changed-since.ts';
import { FolderWatcher } from './folder-watcher.ts';

/** Events are hints: they say where to look first, and the indexer finds out what happened. */
export interface Hints {
  /** Relative to the root. */
  onPath(path: string): void;
  /** Anything may have changed, as when HEAD moves. */
  onUnknown(): void;
}

const gitFiles = new Set(['HEAD', 'ORIG_HEAD', 'index', 'config', 'exclude', 'worktrees']);
const rationed =
  'its folders are polled and not watched, and only commits are seen at once; raise memory_mb';

/** Watches the folders that a repo's index covers, and the parts of git that bear on it. */
export class RepoWatcher {
  /** Whether it may watch its folders even when the daemon's allowance is used up. */
  isFavoured = false;
  readonly #allowance: WatchAllowance;
  readonly #root: string;
  readonly #hints: Hints;
  readonly #files: FolderWatcher;
  readonly #checkout: FolderWatcher;
  #isClosed = false;
  #isRationed = false;
  #ignored: ReadonlySet<string> = new Set();

  constructor(root: string, allowance: WatchAllowance, hints: Hints) {
    this.#allowance = allowance;
    this.#root = join(root, '/');
    this.#hints = hints;
    this.#files = new FolderWatcher((folder, name, event) => {
      // A folder's own deletion or move is reported under its own name.
      const isRoot = folder === this.#root && name === basename(root) && event === 'rename';
      if (isRoot || name === '') hints.onUnknown();
      else this.#hint(folder + name, event);
    }, this.#root);
    this.#checkout = new FolderWatcher((_, name) => {
      if (gitFiles.has(name) || isRulesFile(name)) hints.onUnknown();
    });
  }

  get isWatching(): boolean {
    return this.#files.has(this.#root) && this.problem === undefined;
  }

  /** Why changes may go unseen until the next check. */
  get problem(): string | undefined {
    if (this.#isRationed) return rationed;
    return this.#files.problem ?? this.#checkout.problem;
  }

  /** Watches what a listing that began at `sinceMs` found, and reports what slipped in between. */
  async follow(
    { folders, ignored }: FolderListing,
    sinceMs: number,
    isWhole: boolean,
  ): Promise<void> {
    if (this.#isClosed) return;
    this.#ignored = new Set(ignored);
    if (isWhole) this.#checkout.follow(checkoutFolders(this.#root));
    const isAllowed = this.#allowance.claim(this, folders.length) || this.isFavoured;
    this.#isRationed = !isAllowed;
    const watched = isAllowed ? folders.map((folder) => this.#root + folder) : [];
    const added = this.#files.follow(watched, isWhole);
    for (const path of await changedSince(added, sinceMs)) {
      if (this.#isClosed) return;
      if (path.endsWith('/')) this.#hints.onUnknown();
      else this.#hint(path, 'change');
    }
  }

  close(): void {
    this.#isClosed = true;
    this.suspend();
  }

  /** Until the next listing. */
  suspend(): void {
    this.#allowance.claim(this, 0);
    this.#files.follow([]);
    this.#checkout.follow([]);
  }

  #hint(location: string, event: 'change' | 'rename'): void {
    const path = location.slice(this.#root.length);
    // A log that is written all day must not keep an indexer running.
    if (event === 'change' && this.#ignored.has(path) && !isRulesFile(basename(path))) return;
    this.#hints.onPath(path);
  }
}

/** Where git keeps HEAD, its log and the excludes, and the folders above a root that is a subfolder. */
function checkoutFolders(root: string): string[] {
  const git = findGitFolders(root);
  if (!git) return [];
  const folders = [join(git.own, '/'), join(git.own, 'logs/'), join(git.common, 'info/')];
  for (let folder = root; folder !== git.top;) folders.push((folder = join(folder, '../')));
  const main = mainTop(git);
  // The ignore files of the main checkout rule its worktrees too.
  return main === undefined ? folders : [...folders, main + root.slice(git.top.length)];
}
