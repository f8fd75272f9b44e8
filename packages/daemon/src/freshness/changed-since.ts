import { lstatSync, readdirSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** The file system's clock lags behind the process's by up to a tick. */
const clockTickMs = 10;
const foldersPerTurn = 20;

/** The folders, and files directly in them, that changed after a time. Folders end in a slash. */
export async function changedSince(folders: readonly string[], sinceMs: number): Promise<string[]> {
  const changed: string[] = [];
  const isNewer = (path: string) => lstatSync(path).ctimeMs >= sinceMs - clockTickMs;
  for (const [index, folder] of folders.entries()) {
    if (index % foldersPerTurn === 0) await nextTurn();
    try {
      const files = readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => folder + name);
      for (const path of [folder, ...files]) if (isNewer(path)) changed.push(path);
    } catch {
      // It is being deleted, of which its watch or its parent's tells.
    }
  }
  return changed;
}
