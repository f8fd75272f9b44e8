import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { IgnoreStack } from './ignore-stack.ts';
import { readSettingsFile } from './read-settings-file.ts';

/** What git knows of a folder, beyond its .gitignore files. Folder paths end in a slash. */
export interface GitCheckout {
  /** The global excludes and .git/info/exclude. */
  readonly excludes: IgnoreStack;
  /** Absolute paths of the files in git's index, and of the folders that lead to them. */
  readonly tracked: ReadonlySet<string>;
}

export const noCheckout: GitCheckout = { excludes: new IgnoreStack(false), tracked: new Set() };

const gitTimeoutMs = 30_000;

/** The top folder of the checkout that holds a folder. */
export function findCheckoutTop(folder: string): string | undefined {
  if (existsSync(`${folder}.git`)) return folder;
  return folder === '/' ? undefined : findCheckoutTop(join(dirname(folder), '/'));
}

/** Whether a checkout was made by `git worktree add`, as opposed to being a clone or submodule. */
export function isLinkedWorktree(top: string): boolean {
  return existsSync(join(gitFolderOf(top), 'commondir'));
}

/** Asks git about the part of a checkout that lies under `folder`. */
export async function readCheckout(
  top: string,
  folder: string,
  warn: (message: string) => void,
): Promise<GitCheckout> {
  const setting = (type: string, key: string, fallback: string) =>
    runGit(folder, ['config', `--type=${type}`, `--default=${fallback}`, '--get', key]).then(
      (value) => value.trimEnd(),
      () => fallback,
    );
  const configHome = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  const [globalExcludes, ignoreCase, listing] = await Promise.all([
    setting('path', 'core.excludesFile', join(configHome, 'git/ignore')),
    setting('bool', 'core.ignoreCase', 'false'),
    runGit(folder, ['ls-files', '-z']).catch(() => {
      warn(
        `git cannot list ${folder}, so tracked files that match .gitignore are left out; run git status there to see why`,
      );
      return '';
    }),
  ]);
  const localExcludes = join(commonFolderOf(top), 'info/exclude');
  const excludes = new IgnoreStack(ignoreCase === 'true')
    .with(top, "git's global excludes", readSettingsFile(resolve(top, globalExcludes)) ?? '')
    .with(top, '.git/info/exclude', readSettingsFile(localExcludes) ?? '');
  return { excludes, tracked: trackedPaths(folder, listing) };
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

function gitFolderOf(top: string): string {
  const pointer = readSettingsFile(`${top}.git`)?.match(/^gitdir: (.+)/)?.[1];
  return resolve(top, pointer ?? '.git');
}

function commonFolderOf(top: string): string {
  const gitFolder = gitFolderOf(top);
  return resolve(gitFolder, readSettingsFile(join(gitFolder, 'commondir'))?.trim() ?? '.');
}

/**
 * A repo's config is untrusted. Reading the index can run its file system monitor, and in a
 * partial clone can start a fetch through a command of its choice, so both are switched off.
 */
async function runGit(folder: string, command: readonly string[]): Promise<string> {
  // Inside a git hook these point at another repo.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...env } = process.env;
  const { stdout } = await promisify(execFile)(
    'git',
    ['-C', folder, '-c', 'core.fsmonitor=', ...command],
    {
      cwd: '/',
      env: { ...env, GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1' },
      maxBuffer: Infinity,
      timeout: gitTimeoutMs,
    },
  );
  return stdout;
}
