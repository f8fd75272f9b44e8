import { discoverFiles } from '../../../../packages/indexer/src/discovery/discover-files.ts';
import { languageOf } from '../../../../packages/indexer/src/languages/registry.ts';

/** The files that gortex parses, largest first. */
export async function sourceFiles(folder: string) {
  const { root, files } = await discoverFiles(folder);
  return files
    .map(({ path, size }) => ({ path: root + path, size, language: languageOf(path) }))
    .filter(({ language }) => language)
    .sort((left, right) => right.size - left.size);
}

export function megabytes(files: readonly { size: number }[]): number {
  return files.reduce((sum, { size }) => sum + size, 0) / 1e6;
}
