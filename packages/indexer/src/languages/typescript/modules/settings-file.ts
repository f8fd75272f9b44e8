import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import type { RepoView } from '../../language.ts';

/** JSON from a repo, so any field may hold anything. */
export type Settings = Readonly<Record<string, unknown>>;

/** Reads JSON that may have comments, trailing commas or mistakes. */
export function readSettings(repo: RepoView, path: string): Settings {
  return asSettings(parse(repo.readText(path) ?? '', [], { allowTrailingComma: true }));
}

export function asSettings(value: unknown): Settings {
  return typeof value === 'object' && value !== null ? (value as Settings) : {};
}

export function asString(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** A string or a list of them, as a list. */
export function asStrings(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === 'string');
}

/** Joins paths within a repo, whose root is `.`. */
export function joinPath(...parts: string[]): string {
  return posix.join(...parts).replace(/(?<=.)\/$/, '');
}

/** The folders that hold a path, nearest first. */
export function foldersAbove(path: string): string[] {
  const folders = [posix.dirname(path)];
  while (folders.at(-1) !== '.' && folders.at(-1) !== '/')
    folders.push(posix.dirname(folders.at(-1)!));
  return folders;
}

/** A path as seen from a folder, or undefined if it is not inside. */
export function pathWithin(folder: string, path: string): string | undefined {
  if (folder === '.') return path;
  if (path === folder) return '';
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}
