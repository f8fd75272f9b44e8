import { parse } from 'jsonc-parser';
import type { RepoView } from '../../language.ts';
import { asSettings, type Settings } from '../../settings.ts';

/** Reads JSON that may have comments, trailing commas or mistakes. */
export function readSettings(repo: RepoView, path: string): Settings {
  return asSettings(parse(repo.readText(path) ?? '', [], { allowTrailingComma: true }));
}
