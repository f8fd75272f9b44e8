import { groupBy } from '../../group-by.ts';
import { compareText } from '../../paging/sort-key.ts';

const maxModules = 32;
/** A folder with less than this share of the files is one module, whatever it holds. */
const minShareToSplit = 1 / 8;

/**
 * Divides files into modules, and gives the files of each by its folder. The largest folder is split
 * into its subfolders for as long as the list stays short, so the grain suits the repo.
 */
export function divideIntoModules(paths: readonly string[]): Map<string, string[]> {
  const modules = splitFolder('', paths);
  const whole = new Set(['']);
  for (;;) {
    const [largest] = [...modules]
      .filter(
        ([folder, files]) => !whole.has(folder) && files.length >= paths.length * minShareToSplit,
      )
      .sort(([a, first], [b, second]) => second.length - first.length || compareText(a, b));
    if (!largest) return modules;
    const [folder, files] = largest;
    const parts = splitFolder(folder, files);
    whole.add(folder);
    // A folder that holds most of the repo says nothing as one module, however many it makes.
    if (modules.size + parts.size - 1 > maxModules && files.length * 2 < paths.length) continue;
    modules.delete(folder);
    for (const [part, held] of parts) modules.set(part, held);
  }
}

/** Files directly in the folder stay under its own name. */
function splitFolder(folder: string, paths: readonly string[]): Map<string, string[]> {
  return groupBy(paths, (path) => path.slice(0, path.indexOf('/', folder.length) + 1) || folder);
}
