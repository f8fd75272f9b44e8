import { posix } from 'node:path';
import { folderOf, foldersUpFrom, joinPath } from '../../repo-paths.ts';

/** Where paths as people write them lead from a folder of the repo, with `.` and `..` worked out. */
export function resolvePath(folder: string, ...paths: string[]): string {
  const joined = paths.reduce(joinPath, folder);
  // Most paths are plain already, and normalising is slow.
  if (!/(?:^|\/)\.{0,2}(?:\/|$)/.test(joined)) return joined;
  return posix.join('.', folder, ...paths).replace(/^\.\/?$|\/$/, '');
}

/** The folders that hold a path, nearest first. */
export function foldersAbove(path: string): string[] {
  return foldersUpFrom(folderOf(path));
}

/** A path as seen from a folder, or undefined if it is not inside. */
export function pathWithin(folder: string, path: string): string | undefined {
  if (folder === '') return path;
  if (path === folder) return '';
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}
