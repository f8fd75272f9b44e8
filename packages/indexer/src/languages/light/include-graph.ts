import { Op } from '../../facts/expression.ts';
import { unknownType } from '../../resolver/make-type.ts';
import { followAliases } from '../../resolver/module-members.ts';
import { Module } from '../../resolver/module.ts';
import type { SourceFile } from '../../resolver/source-file.ts';
import type { Type } from '../../resolver/type.ts';
import type { ModuleLookup, RepoView } from '../language.ts';
import { enclosingScope } from './definitions.ts';
import { FileFinder } from './file-finder.ts';
import { localLookup } from './namespaces.ts';

/** A file may reach thousands of others, so only recent answers are kept. */
const maxKeptClosures = 256;

/** Which files each file takes in through `includeFile`, directly or not. */
export class IncludeGraph {
  readonly #finder: FileFinder;
  readonly #direct = new Map<SourceFile, readonly SourceFile[]>();
  readonly #closures = new Map<SourceFile, ReadonlySet<SourceFile>>();

  constructor(files: readonly SourceFile[]) {
    this.#finder = new FileFinder(files);
  }

  resolve(specifier: string, from: SourceFile): Type {
    return this.#finder.find(specifier, from)?.root.module.type ?? unknownType;
  }

  /** The file itself and all that it includes. */
  reachedFrom(file: SourceFile): ReadonlySet<SourceFile> {
    const known = this.#closures.get(file);
    if (known) return known;
    const reached = new Set([file]);
    for (const each of reached)
      for (const included of this.#includedBy(each)) reached.add(included);
    if (this.#closures.size === maxKeptClosures) this.#closures.clear();
    this.#closures.set(file, reached);
    return reached;
  }

  #includedBy(file: SourceFile): readonly SourceFile[] {
    let included = this.#direct.get(file);
    if (!included) {
      included = file.root.annotations
        .filter((row) => file.opOf(row) === Op.Module)
        .flatMap((row) => this.#finder.find(file.nameOf(row), file) ?? []);
      this.#direct.set(file, included);
    }
    return included;
  }
}

/** For languages in which a file sees the top-level names of the files that it takes in. */
export function includeLookup({ files }: RepoView): ModuleLookup {
  const includes = new IncludeGraph(files);
  const topLevel = new Module(files.map(({ root }) => root));
  return localLookup((specifier, { file }) => {
    if (specifier !== enclosingScope) return includes.resolve(specifier, file);
    return new Module([], (name, space) => {
      const visible = topLevel
        .declared(name)
        ?.filter((each) => each.spaces & space && includes.reachedFrom(file).has(each.file));
      return visible?.length ? followAliases(visible, space) : undefined;
    }).type;
  });
}
