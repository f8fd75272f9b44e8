import { posix } from 'node:path';
import { addToGroup } from '@gortex/core-graph';
import type { SourceFile } from '../../resolver/source-file.ts';
import { baseNameOf, folderOf } from '../repo-paths.ts';

/** Starts a specifier that is looked for only along a search path, as `<a.h>` is. */
export const searchPathMark = '<';

/** Folders that are usually on a search path. */
const searchedFolder = /(^|\/)(include|includes|inc|lib|src|public|spec|test)\/$|^$/i;

const testPath = /(^|\/)(tests?|specs?|testing|fixtures?|mocks?)\/|[._-](test|spec|mock)s?\.\w+$/i;

export function isTestFile({ path }: SourceFile): boolean {
  return testPath.test(path);
}

/** Finds included files without the build's search path: beside the includer, or by their path's end. */
export class FileFinder {
  readonly #byPath: ReadonlyMap<string, SourceFile>;
  readonly #byBaseName = new Map<string, SourceFile[]>();

  constructor(files: readonly SourceFile[]) {
    this.#byPath = new Map(files.map((file) => [file.path, file]));
    for (const file of files) addToGroup(this.#byBaseName, baseNameOf(file.path), file);
  }

  find(specifier: string, from: SourceFile): SourceFile | undefined {
    const isSearched = specifier.startsWith(searchPathMark);
    const path = isSearched ? specifier.slice(1) : specifier;
    const beside = !isSearched && this.#byPath.get(posix.join(folderOf(from.path), path));
    if (beside) return beside;
    const ending = posix.normalize(path).replace(/^(\.\.\/)+/, '');
    const candidates = (this.#byBaseName.get(baseNameOf(ending)) ?? []).filter((file) => {
      if (file === from || !`/${file.path}`.endsWith(`/${ending}`)) return false;
      if (isTestFile(file) && !isTestFile(from)) return false;
      // A bare name such as `time.h` is more likely the system's than that of a file deep in the repo.
      const isBare = isSearched && !ending.includes('/');
      const folder = file.path.slice(0, -ending.length);
      const isEponymous = `/${folder}`.endsWith(`/${ending.replace(/\.\w+$/, '')}/`);
      return !isBare || isEponymous || searchedFolder.test(folder);
    });
    return nearestFile(candidates, from);
  }
}

/** The one that shares the most folders with `from`, unless there is a tie. */
function nearestFile(candidates: readonly SourceFile[], from: SourceFile): SourceFile | undefined {
  if (candidates.length <= 1) return candidates[0];
  const folders = from.path.split('/');
  const shared = candidates.map(({ path }) =>
    path.split('/').findIndex((segment, index) => segment !== folders[index]),
  );
  const most = shared.reduce((a, b) => Math.max(a, b));
  const index = shared.indexOf(most);
  return index === shared.lastIndexOf(most) ? candidates[index] : undefined;
}
