import { existsSync, lstatSync, readdirSync, realpathSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { GortexError } from '@gortex/core-graph';
import { oversizedReason, type SkippedRow } from '@gortex/core-graph/store/writer';
import type { FolderListing } from '../pipeline/index-job.ts';
import { byPath } from './by-path.ts';
import { isDependencyFolder } from './dependency-folders.ts';
import {
  addFolderRules,
  exclusionOf,
  gitRules,
  ignoredReason,
  rulesInside,
  type FolderRules,
} from './folder-rules.ts';
import { readCheckout } from './git-checkout.ts';
import { gitFoldersAt, isLinkedWorktree } from './git-folders.ts';
import { maxFileCount, maxFolderDepth } from './limits.ts';
import { unreadableReason } from './read-text-file.ts';
import { rulesAtRoot } from './root-rules.ts';
import { isSecretsFile, isSecretsFolder } from './secrets-files.ts';
import { unreadableByName } from './unreadable-content.ts';

export interface DiscoveredFile {
  /** Relative to the root, with forward slashes. */
  readonly path: string;
  readonly size: number;
  readonly modifiedMs: number;
  /** When the file last changed in any way. Unlike `modifiedMs`, no tool can set it back. */
  readonly changedMs: number;
}

export interface Discovery {
  /** The real path of the root, ending in a slash. */
  readonly root: string;
  /** Sorted by path. Their content has not been looked at. */
  readonly files: DiscoveredFile[];
  /** Sorted by path. A folder is listed once, with a slash at the end, in place of everything in it. */
  readonly skipped: SkippedRow[];
  /** Those that were walked, with their rules. The root is empty, and the others end in a slash. */
  readonly folders: Map<string, FolderRules>;
  readonly warnings: string[];
}

interface Walk extends Discovery {
  readonly privateFolders: readonly string[];
  readonly warn: (message: string) => void;
}

interface Listing {
  readonly entries: readonly Dirent[];
  readonly names: ReadonlySet<string>;
}

export const versionControlNames = new Set(['.git', '.hg', '.svn', '.jj']);

/** Finds the files to index under a folder. It never follows a symlink. */
export async function discoverFiles(
  folder: string,
  privateFolders: readonly string[] = [],
): Promise<Discovery> {
  const { root, listing } = openRoot(folder);
  const found: Discovery = { root, files: [], skipped: [], folders: new Map(), warnings: [] };
  const walk: Walk = {
    ...found,
    privateFolders: privateFolders.filter((path) => existsSync(path)).map(realFolder),
    warn: (message) => found.warnings.push(message),
  };
  await visitEntries(walk, root, listing, await rulesAtRoot(root, walk.warn));
  return sortByPath(found);
}

export function sortByPath(found: Discovery): Discovery {
  found.files.sort(byPath);
  found.skipped.sort(byPath);
  return found;
}

export function listingOf({ folders, skipped }: Discovery): FolderListing {
  const ignored = skipped.filter(({ reason }) => reason.startsWith(ignoredReason));
  return { folders: [...folders.keys()], ignored: ignored.map(({ path }) => path) };
}

function openRoot(folder: string) {
  try {
    const root = realFolder(folder);
    return { root, listing: listFolder(root) };
  } catch (error) {
    throw new GortexError(
      'not_found',
      `The folder ${folder} is ${unreadableReason(error)}; check its path and permissions`,
    );
  }
}

function realFolder(path: string): string {
  return join(realpathSync.native(path), '/');
}

async function visitEntries(walk: Walk, folder: string, listing: Listing, outer: FolderRules) {
  const rules = await addFolderRules(outer, folder, listing.names, walk.warn);
  walk.folders.set(folder.slice(walk.root.length), rules);
  for (const entry of listing.entries) {
    if (versionControlNames.has(entry.name)) continue;
    const isFolder = entry.isDirectory();
    const path = folder + entry.name + (isFolder ? '/' : '');
    const reason =
      exclusionOf(rules, path) ??
      (isFolder
        ? await visitFolder(walk, path, entry.name, rules)
        : visitFile(walk, path, entry.name, rules));
    if (reason !== undefined) walk.skipped.push({ path: path.slice(walk.root.length), reason });
  }
}

/** Walks a folder, or returns the reason not to. */
async function visitFolder(walk: Walk, path: string, name: string, outer: FolderRules) {
  if (walk.privateFolders.includes(path)) return "gortex's own state";
  if (isSecretsFolder(name)) return 'secrets folder';
  const depth = path.slice(walk.root.length).split('/').length - 1;
  if (depth > maxFolderDepth) return `more than ${maxFolderDepth} folders deep`;
  let listing;
  try {
    listing = listFolder(path);
  } catch (error) {
    return unreadableReason(error);
  }
  const { names } = listing;
  if (isDependencyFolder(name, names)) return 'dependencies or build output';
  let rules = rulesInside(outer, path);
  if (names.has('.git')) {
    if (isLinkedWorktree(gitFoldersAt(path))) return 'linked worktree';
    rules = { ...rules, ...gitRules(await readCheckout(path, path, walk.warn)) };
  }
  await visitEntries(walk, path, listing, rules);
  return undefined;
}

/** Adds a file, or returns the reason not to. */
export function visitFile(walk: Discovery, path: string, name: string, rules: FolderRules) {
  const reason = isSecretsFile(path) ? 'secrets file' : unreadableByName(name);
  if (reason !== undefined) return reason;
  let stats;
  try {
    stats = lstatSync(path);
  } catch (error) {
    return name.includes('\uFFFD') ? 'name is not UTF-8' : unreadableReason(error);
  }
  if (stats.isSymbolicLink()) return describeSymlink(walk.root, path);
  if (!stats.isFile()) return 'special file';
  if (stats.size > rules.maxFileBytes) return `${oversizedReason} ${rules.maxFileBytes} bytes`;
  if (walk.files.length === maxFileCount) {
    throw new GortexError(
      'limit',
      `${walk.root} has over ${maxFileCount} files; track its projects one by one, or list some folders in .gortexignore`,
    );
  }
  const { size, mtimeMs: modifiedMs, ctimeMs: changedMs } = stats;
  walk.files.push({ path: path.slice(walk.root.length), size, modifiedMs, changedMs });
  return undefined;
}

/** Following even a link that stays inside would double symbols, or get round an ignore rule. */
function describeSymlink(root: string, path: string): string {
  if (!existsSync(path)) return 'broken symlink';
  return realFolder(path).startsWith(root)
    ? 'symlink within the repo'
    : 'symlink that leaves the repo';
}

function listFolder(path: string): Listing {
  const entries = readdirSync(path, { withFileTypes: true });
  return { entries, names: new Set(entries.map((entry) => entry.name)) };
}
