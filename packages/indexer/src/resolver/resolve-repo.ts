import type { ContractRow, EntryRow, FileGraph, PackageRow } from '@gortex/core-graph/store';
import { findContracts } from '../contracts/find-contracts.ts';
import { DefinitionFlag } from '../facts/definition-draft.ts';
import { extractLibrary, type LibraryFacts } from '../facts/extract-file.ts';
import type { PackedFacts } from '../facts/packed-facts.ts';
import type { Language } from '../languages/language.ts';
import { languageOf, loadLanguage } from '../languages/registry.ts';
import { attachExtensions } from './extensions.ts';
import { hierarchyRows } from './graph/hierarchy.ts';
import { linkRows } from './graph/links.ts';
import { entryRows, noteTrails, packageRows } from './graph/packages.ts';
import { siteRows } from './graph/sites.ts';
import { symbolRows } from './graph/symbols.ts';
import { Memo } from './memo.ts';
import { Program } from './program.ts';
import { SourceFile } from './source-file.ts';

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
  const files = await loadFiles(input);
  const programs = [...new Set(files.map(({ program }) => program))];
  for (const program of programs) {
    for (const definition of program.lookup.fallbacks?.() ?? []) {
      definition.flags |= DefinitionFlag.Fallback;
    }
    attachBodies(program);
    attachExtensions(program);
  }
  const hierarchy = new Map(programs.flatMap((program) => [...hierarchyRows(program)]));
  const entries = programs.flatMap(entryRows);
  const reached = new Set<string>();
  return {
    *graphs() {
      for (const file of files) {
        const sites = siteRows(file).concat(hierarchy.get(file) ?? []);
        sites.sort((a, b) => a.line - b.line || a.column - b.column);
        const graph = { fileId: file.id, symbols: symbolRows(file), sites, links: linkRows(file) };
        file.program.memo.forgetCyclic();
        file.forget();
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

function attachBodies({ lookup }: Program): void {
  for (const [prototype, bodies] of lookup.prototypes ?? []) {
    prototype.bodies = bodies;
    for (const body of bodies) body.prototype ??= prototype;
  }
}

async function loadFiles(input: RepoInput): Promise<SourceFile[]> {
  const memo = new Memo();
  const repo = { paths: input.files.map(({ path }) => path), readText: input.readText };
  const programs = new Map<Language['createModuleLookup'], Program>();
  const libraries = new Set<Language['library']>([undefined]);
  const files: SourceFile[] = [];
  for (const { id, path, facts } of input.files) {
    if (!facts) continue;
    const name = languageOf(path)!;
    const language = await loadLanguage(name);
    const { createModuleLookup } = language;
    const program = programs.get(createModuleLookup) ?? new Program(memo, createModuleLookup, repo);
    programs.set(createModuleLookup, program);
    if (!libraries.has(language.library)) {
      libraries.add(language.library);
      for (const [path, facts] of await (input.library ?? extractLibrary)(name)) {
        program.library.push(new SourceFile({ id: 0, path, language, facts, program }));
      }
    }
    const file = new SourceFile({ id, path, language, facts, program });
    program.files.push(file);
    files.push(file);
  }
  return files;
}
