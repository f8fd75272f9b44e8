import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { gitFoldersAt } from './git-folders.ts';
import { IgnoreStack } from './ignore-stack.ts';
import { readSettingsFile } from './read-settings-file.ts';
import { runGit } from './run-git.ts';

/** What git knows of a folder, beyond its .gitignore files. Folder paths end in a slash. */
export interface GitCheckout {
  /** The global excludes and .git/info/exclude. */
  readonly excludes: IgnoreStack;
  /** Absolute paths of the files in git's index, and of the folders that lead to them. */
  readonly tracked: ReadonlySet<string>;
}

export const noCheckout: GitCheckout = { excludes: new IgnoreStack(false), tracked: new Set() };

/** Asks git about the part of a checkout that lies under `folder`. */
export async function readCheckout(
  top: string,
  folder: string,
  warn: (message: string) => void,
): Promise<GitCheckout> {
  const setting = async (type: string, key: string) =>
    (await runGit(folder, ['config', `--type=${type}`, '--get', key]))?.trimEnd();
  const configHome = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  const [globalExcludes = join(configHome, 'git/ignore'), ignoreCase, listing] = await Promise.all([
    setting('path', 'core.excludesFile'),
    setting('bool', 'core.ignoreCase'),
    runGit(folder, ['ls-files', '-z']),
  ]);
  if (listing === undefined) {
    warn(
      `git cannot list ${folder}, so tracked files that match .gitignore are left out; run git status there to see why`,
    );
  }
  const localExcludes = join(gitFoldersAt(top).common, 'info/exclude');
  const excludes = new IgnoreStack(ignoreCase === 'true')
    .with(top, "git's global excludes", readSettingsFile(resolve(top, globalExcludes)) ?? '')
    .with(top, '.git/info/exclude', readSettingsFile(localExcludes) ?? '');
  return { excludes, tracked: trackedPaths(folder, listing ?? '') };
}

function trackedPaths(folder: string, listing: string): Set<string> {
  const tracked = new Set<string>();
  for (const path of listing.split('\0').slice(0, -1)) {
    tracked.add(folder + path);
    for (let slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
      const parent = folder + path.slice(0, slash + 1);
      if (tracked.has(parent)) break;
      tracked.add(parent);
    }
  }
  return tracked;
}
