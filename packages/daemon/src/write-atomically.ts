import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { GortexError, describeError } from '@gortex/core-graph';
import { realPath } from './paths.ts';

/** Replaces a file so that a crash leaves the old content or the new. A symlink stays a symlink. */
export function writeAtomically(path: string, content: string, mode = 0o600): void {
  const target = realPath(path);
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    const descriptor = openSync(draft, 'wx', 0o600);
    try {
      writeFileSync(descriptor, content);
      fchmodSync(descriptor, mode);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    const cure =
      (error as NodeJS.ErrnoException).code === 'EROFS'
        ? 'it is mounted read-only, so make the change at its source'
        : 'check its permissions and the free disk space';
    throw new GortexError('unavailable', `cannot save ${path} (${describeError(error)}); ${cure}`);
  }
}
