import { basename, join } from 'node:path';
import { findGitFolders, type FolderListing, isRulesFile, mainTop } from '@gortex/indexer';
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

/** Watches the folders that a repo's index covers, and the parts of git that bear on it. */
export class RepoWatcher {
  readonly #root: string;
  readonly #hints: Hints;
  readonly #files: FolderWatcher;
  readonly #checkout: FolderWatcher;
  #isClosed = false;
  #ignored: ReadonlySet<string> = new Set();

  constructor(root: string, hints: Hints) {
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
    const added = this.#files.follow(
      folders.map((folder) => this.#root + folder),
      isWhole,
    );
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
