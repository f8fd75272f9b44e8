import { DefinitionFlag } from '../facts/definition-draft.ts';
import { extractLibrary } from '../facts/extract-file.ts';
import type { PackedFacts } from '../facts/packed-facts.ts';
import type { Language } from '../languages/language.ts';
import { loadLanguage } from '../languages/registry.ts';
import { attachExtensions } from './extensions.ts';
import { Memo } from './memo.ts';
import { Program } from './program.ts';
import type { RepoInput } from './resolve-repo.ts';
import { SourceFile, type SourceFileOptions } from './source-file.ts';

/** A repo in which any file can now be resolved. */
export interface LinkedRepo {
  /** Those that have facts, in path order. */
  readonly files: readonly SourceFile[];
  readonly programs: readonly Program[];
}

/** Files that an earlier linking made of the same facts. Taking them over ends that one. */
type Reusable = WeakMap<PackedFacts, SourceFile>;

export async function linkRepo(input: RepoInput, reusable?: Reusable): Promise<LinkedRepo> {
  const files = await loadFiles(input, reusable);
  const programs = [...new Set(files.map(({ program }) => program))];
  for (const program of programs) {
    for (const definition of program.lookup.fallbacks?.() ?? []) {
      definition.flags |= DefinitionFlag.Fallback;
    }
    attachBodies(program);
    attachExtensions(program);
  }
  return { files, programs };
}

function attachBodies({ lookup }: Program): void {
  for (const [prototype, bodies] of lookup.prototypes ?? []) {
    prototype.bodies = bodies;
    for (const body of bodies) body.prototype ??= prototype;
  }
}

async function loadFiles(input: RepoInput, reusable: Reusable | undefined): Promise<SourceFile[]> {
  const memo = new Memo();
  const repo = { paths: input.files.map(({ path }) => path), readText: input.readText };
  const programs = new Map<Language['createModuleLookup'], Program>();
  const libraries = new Set<Language['library']>([undefined]);
  const files: SourceFile[] = [];
  for (const { id, path, facts } of input.files) {
    if (!facts) continue;
    const name = facts.language;
    const language = await loadLanguage(name);
    const { createModuleLookup } = language;
    const program = programs.get(createModuleLookup) ?? new Program(memo, createModuleLookup, repo);
    programs.set(createModuleLookup, program);
    if (!libraries.has(language.library)) {
      libraries.add(language.library);
      for (const [path, facts] of await (input.library ?? extractLibrary)(name)) {
        program.library.push(sourceFile({ id: 0, path, language, facts, program }, reusable));
      }
    }
    const file = sourceFile({ id, path, language, facts, program }, reusable);
    program.files.push(file);
    files.push(file);
  }
  return files;
}

function sourceFile(options: SourceFileOptions, reusable: Reusable | undefined): SourceFile {
  const known = reusable?.get(options.facts);
  known?.moveTo(options.program);
  const file = known ?? new SourceFile(options);
  if (!known) reusable?.set(options.facts, file);
  return file;
}
