import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GortexError } from '../gortex-error.ts';

/**
 * Replaces whatever is at a path, a symlink too, so that a crash leaves the old content or the new.
 * Folders that are missing are made for the owner alone.
 */
export function writeAtomically(path: string, content: string, mode = 0o600): void {
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, content, { flag: 'wx', mode: 0o600, flush: true });
      chmodSync(draft, mode);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw writeFailure(path, error);
  }
}

export function writeFailure(path: string, cause: unknown): GortexError {
  if (cause instanceof GortexError) return cause;
  const { code } = cause as NodeJS.ErrnoException;
  const cure =
    code === 'EROFS'
      ? 'it is mounted read-only, so make the change at its source'
      : 'check the path, its permissions and the free disk space';
  return new GortexError('unavailable', `cannot write to ${path} (${code}); ${cure}`, { cause });
}
