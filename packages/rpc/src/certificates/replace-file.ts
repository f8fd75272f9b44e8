import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { GortexError } from '@gortex/core-graph';

/** The file appears whole and with its final mode, whatever was there before. */
export function replaceFile(path: string, content: string, mode = 0o600): Promise<void> {
  const folder = dirname(path);
  return writingTo(folder, async () => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, `.${randomUUID()}`);
    try {
      await writeFile(draft, content, { flag: 'wx', mode, flush: true });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

export function writingTo(folder: string, write: () => Promise<unknown>): Promise<void> {
  return write().then(
    () => undefined,
    (cause: NodeJS.ErrnoException) => {
      if (cause instanceof GortexError) throw cause;
      const message = `cannot write to ${folder} (${cause.code}); check that it is a folder you may write to`;
      throw new GortexError('invalid', message, { cause });
    },
  );
}
