import { basename } from 'node:path/posix';
import { groupBy } from '../group-by.ts';
import { anyRepo, maxPageSize } from '../reader/requests.ts';
import type { Answer, SymbolPage } from '../reader/requests.ts';
import { combineCoverage } from '../records/coverage.ts';
import type { FileChange } from '../records/history.ts';
import { innermostFirst } from '../records/innermost-first.ts';
import { removedLine } from '../records/symbol.ts';
import type { Located, SymbolRecord, SymbolSummary } from '../records/symbol.ts';
import { batchesOf } from '../time-slice.ts';
import { typeKinds } from '../vocabulary.ts';
import type { Removal } from './find-remnants.ts';
import type { Change } from './spread-change.ts';
import type { Inquiry } from './spread.ts';

/** Each page of an answer reads all the files asked for, so a request has about one page's worth. */
const filesPerRequest = 100;

export interface Outlines extends Answer {
  /** By path. A file with no symbols is absent. */
  readonly files: ReadonlyMap<string, readonly SymbolRecord[]>;
}

/** All the symbols of some files of one repo. */
export async function readOutlines(
  { reader, scope, context }: Inquiry,
  repoId: string,
  paths: readonly string[],
): Promise<Outlines> {
  const pages: SymbolPage[] = [];
  for (const some of batchesOf([...new Set(paths)], filesPerRequest)) {
    const ranges = some.map((path) => ({ repoId, path, startLine: 1, endLine: 0 }));
    const request = { scope: anyRepo(scope), ranges, limit: maxPageSize };
    do {
      const after = pages.at(-1)?.more ? pages.at(-1)!.rows.at(-1)!.sortKey : '';
      pages.push(await reader.listSymbols({ ...request, after }, context));
    } while (pages.at(-1)!.more);
  }
  const symbols = pages.flatMap(({ rows }) => rows);
  const coverage = combineCoverage(pages.map((page) => page.coverage));
  return { files: groupBy(symbols, ({ path }) => path), coverage };
}

/** A symbol with the members that it holds, if it is a type or a file. */
export async function withMembers(inquiry: Inquiry, symbol: SymbolRecord): Promise<SymbolRecord[]> {
  if (symbol.kind !== 'module' && !typeKinds.has(symbol.kind)) return [symbol];
  const { files } = await readOutlines(inquiry, symbol.repoId, [symbol.path]);
  const prefix = symbol.qualifiedName && `${symbol.qualifiedName}.`;
  const outline = files.get(symbol.path) ?? [];
  return [symbol, ...outline.filter(({ qualifiedName }) => qualifiedName.startsWith(prefix))];
}

/** The symbols that the changes to one file touch, and those that they took out of it. */
export function symbolsOfChange(
  file: Located,
  change: FileChange,
  outline: readonly SymbolRecord[],
): Change {
  const language = outline[0]?.language ?? '';
  const place = { ...file, language, line: 1, column: 1 };
  const module: SymbolSummary = {
    ...place,
    qualifiedName: '',
    name: basename(file.path),
    kind: 'module',
  };
  const neighbours =
    outline.length > 0 ? [module, ...outline.filter(({ kind }) => typeKinds.has(kind))] : [];
  const remaining = new Set(outline.map(({ name }) => name));
  const removals = (names: readonly string[], isMember: boolean) =>
    names
      .filter((name) => !remaining.has(name))
      .map((name): Removal => {
        const kind = isMember ? 'method' : 'function';
        return {
          symbol: { ...place, name, qualifiedName: name, kind, line: removedLine },
          isMember,
          neighbours,
        };
      });

  const around = innermostFirst(outline);
  const touched = change.lines.flatMap((line): readonly SymbolSummary[] => {
    // A line of a nested function is one of the function around it too, but not one of its class.
    const [innermost, ...outer] = around(line);
    if (!innermost) return neighbours.slice(0, 1);
    return [
      innermost,
      ...outer.filter(
        ({ kind, startLine }) => startLine === line || (kind !== 'module' && !typeKinds.has(kind)),
      ),
    ];
  });
  return {
    changed: change.isNew ? outline : [...new Set(touched)],
    removed: [...removals(change.removedNames, false), ...removals(change.removedMembers, true)],
  };
}
