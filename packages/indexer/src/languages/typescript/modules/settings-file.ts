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
