import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ExecutionContext } from 'ava';

export type Files = Record<string, string | Uint8Array>;

/** A folder with the given files, removed when the test ends. */
export function temporaryFolder(t: ExecutionContext, files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gortex-')));
  t.teardown(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function git(folder: string, ...command: string[]): string {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', ['-C', folder, ...identity, ...command], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** Makes a folder a git repo, with everything that is not ignored committed. */
export function commitAll(folder: string): string {
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, 'commit', '--allow-empty', '-m', 'Add files');
  return folder;
}
