import type { FileGraph, SiteRow } from '@gortex/core-graph/store';
import { attempt } from '../attempt.ts';
import type { SourceFile } from '../source-file.ts';
import { linkRows } from './links.ts';
import { siteRows, unresolvedRows } from './sites.ts';
import { symbolRows } from './symbols.ts';

/** Resolves one file, given its rows of the hierarchy. The result is the same in any order of files. */
export function fileGraph(file: SourceFile, hierarchy: readonly SiteRow[]): FileGraph {
  const { program, path } = file;
  const { spelled, links } = attempt(program, path, () => ({
    spelled: siteRows(file),
    links: linkRows(file),
  })) ?? { spelled: unresolvedRows(file), links: [] };
  const sites = spelled.concat(hierarchy).sort((a, b) => a.line - b.line || a.column - b.column);
  const symbols = symbolRows(file);
  file.forget();
  return { fileId: file.id, symbols, sites, links };
}
