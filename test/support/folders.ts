import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A folder that is removed when the test file ends. */
export function createFolder(): string {
  return mkdtempSync(join(scratchFolder(), 'f'));
}

/** A folder called `name` that holds `files`, keyed by relative path. */
export function createRepo(name: string, files: Record<string, string | Uint8Array>): string {
  const root = join(createFolder(), name);
  mkdirSync(root);
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function git(root: string, ...args: string[]): string {
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgSign=false'];
  const options = settings.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...options, ...args], { cwd: root, encoding: 'utf8' }).trim();
}

/** Makes `root` a git repo if it is not one, commits all it holds, and gives the commit. */
export function commitAll(root: string): string {
  git(root, '-c', 'init.defaultBranch=main', 'init', '--quiet');
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--message=Change');
  return git(root, 'rev-parse', 'HEAD');
}

let scratch: string | undefined;

function scratchFolder(): string {
  if (!scratch) {
    const made = realpathSync(mkdtempSync(join(tmpdir(), 'gortex-test-')));
    process.on('exit', () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
    scratch = made;
  }
  return scratch;
}
