import type { ContractRow, EntryRow, FileGraph, PackageRow } from '@gortex/core-graph/store';
import { findContracts } from '../contracts/find-contracts.ts';
import type { LibraryFacts } from '../facts/extract-file.ts';
import type { PackedFacts } from '../facts/packed-facts.ts';
import { fileGraph } from './graph/file-graph.ts';
import { hierarchyRows } from './graph/hierarchy.ts';
import { entryRows, noteTrails, packageRows } from './graph/packages.ts';
import { linkRepo } from './link-repo.ts';

export interface RepoFile {
  readonly id: number;
  readonly path: string;
  /** Absent for a file in no known language, or one that could not be parsed. */
  readonly facts: PackedFacts | undefined;
}

export interface RepoInput {
  /** Every text file, in path order. */
  readonly files: readonly RepoFile[];
  readonly readText: (path: string) => string | undefined;
  /** Gets `extractLibrary` done elsewhere, which spares this thread from loading a parser. */
  readonly library?: (language: string) => Promise<LibraryFacts>;
}

export interface ResolvedRepo {
  /** Resolves one file at a time, in the order given. */
  graphs(): Iterable<FileGraph>;
  readonly entries: readonly EntryRow[];
  /** Complete once `graphs` has been read to its end. */
  readonly packages: readonly PackageRow[];
  /** Needs `packages`, which decide the rules that run. */
  contracts(): Promise<ContractRow[]>;
}

export async function resolveRepo(input: RepoInput): Promise<ResolvedRepo> {
  const { files, programs } = await linkRepo(input);
  const hierarchy = new Map(programs.flatMap((program) => [...hierarchyRows(program)]));
  const entries = programs.flatMap(entryRows);
  const reached = new Set<string>();
  return {
    *graphs() {
      for (const file of files) {
        const graph = fileGraph(file, hierarchy.get(file) ?? []);
        noteTrails(graph, reached);
        yield graph;
      }
    },
    entries,
    get packages() {
      return packageRows(programs, entries, reached);
    },
    contracts: () => findContracts(input, files, packageRows(programs, entries, reached)),
  };
}
