import { lstatSync, type Stats } from 'node:fs';

/** What tells that a file is no longer the one that was read. */
export type FileStamp = Pick<Stats, 'ino' | 'size' | 'ctimeMs'>;

export function stampOf({ ino, size, ctimeMs }: Stats): FileStamp {
  return { ino, size, ctimeMs };
}

export function isSameFile(a: FileStamp, b: FileStamp | undefined): boolean {
  return a.ino === b?.ino && a.size === b.size && a.ctimeMs === b.ctimeMs;
}

export function tryStat(location: string): Stats | undefined {
  try {
    return lstatSync(location);
  } catch {
    return undefined;
  }
}
