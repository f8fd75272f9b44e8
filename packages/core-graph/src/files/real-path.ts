import { realpathSync } from 'node:fs';

/** The path without symlinks, or as given if nothing is there. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
