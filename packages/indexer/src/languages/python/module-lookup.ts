import { addToGroup } from '@gortex/core-graph';
import type { PackageRow } from '@gortex/core-graph/store';
import { Op } from '../../facts/expression.ts';
import type { Definition } from '../../resolver/definition.ts';
import { unknownType } from '../../resolver/make-type.ts';
import { meaningOfType, type Meaning } from '../../resolver/meaning.ts';
import { builtinMember } from '../../resolver/members.ts';
import { findInModule } from '../../resolver/module-members.ts';
import { Module } from '../../resolver/module.ts';
import type { Type } from '../../resolver/type.ts';
import type { Entry, ModuleLookup, RepoView } from '../language.ts';
import { baseNameOf, folderOf, foldersUpFrom, joinPath } from '../repo-paths.ts';
import { builtinNames, libraryModules } from './library.ts';
import { readManifests, type Manifests } from './manifests.ts';
import { externalModule, ModuleTree } from './module-tree.ts';
import { standardModules } from './standard-modules.ts';

const sideFolders =
  /(?:^|\/)(?:tests?|testing|testdata|fixtures|docs?|examples?|benchmarks?|scripts)(?:\/|$)/;

export class PythonModules implements ModuleLookup {
  readonly globals: Module;
  readonly #tree: ModuleTree;
  readonly #library: Module;
  readonly #manifests: Manifests;
  /** The paths of the packages that can be imported from anywhere, by their dotted name. */
  readonly #distributed = new Map<string, string[]>();
  readonly #resolved = new Map<string, Type>();

  constructor(repo: RepoView) {
    this.#tree = new ModuleTree(repo.files);
    this.#manifests = readManifests(repo);
    this.#library = new Module(repo.library.map(({ root }) => root));
    this.globals = this.#libraryView(builtinNames, () => builtinMember);
    for (const path of this.#tree.files.keys()) this.#noteDistributed(path);
    const rootName = this.#tree.isPackage('') ? this.#guessRootName(repo) : undefined;
    if (rootName) this.#distributed.set(rootName, ['']);
  }

  resolve(specifier: string, { file }: Definition): Type {
    const folder = folderOf(file.path);
    const key = `${folder} ${specifier}`;
    let type = this.#resolved.get(key);
    if (!type) {
      type = specifier.startsWith('.')
        ? this.#relative(specifier, folder)
        : this.#absolute(specifier.split('.'), folder);
      this.#resolved.set(key, type);
    }
    // A script named after the package that it imports does not mean itself.
    const isItself = type.kind === 'module' && type.module.scopes[0] === file.root;
    return isItself && !file.path.includes('__init__.') && !specifier.includes('.')
      ? externalModule([specifier])
      : type;
  }

  *packages(): Iterable<PackageRow> {
    const { projects, dependencies } = this.#manifests;
    for (const [dotted, [path]] of this.#distributed) {
      const project = foldersUpFrom(path!).find((folder) => projects.has(folder));
      yield {
        name: `py:${dotted.split('.')[0]}`,
        role: 'provided',
        version: projects.get(project ?? ''),
      };
    }
    for (const [name, version] of dependencies) {
      if (!this.#distributed.has(name)) yield { name: `py:${name}`, role: 'consumed', version };
    }
  }

  *entries(): Iterable<Entry> {
    const names = new Map(
      [...this.#distributed].flatMap(([name, paths]) => paths.map((path) => [path, name])),
    );
    for (const [path, file] of this.#tree.files) {
      const top = foldersUpFrom(path).find((folder) => names.has(folder));
      if (top === undefined) continue;
      const [name, ...prefix] = [
        ...names.get(top)!.split('.'),
        ...path.slice(top.length).split('/').filter(Boolean),
      ];
      yield { package: `py:${name}`, prefix, definition: file.root };
    }
  }

  #relative(specifier: string, folder: string): Type {
    const rest = specifier.replace(/^\.+/, '');
    const base = foldersUpFrom(folder)[specifier.length - rest.length - 1];
    if (base === undefined) return unknownType;
    return this.#tree.moduleAt(joinPath(base, rest.replaceAll('.', '/')))?.type ?? unknownType;
  }

  #absolute(names: readonly string[], folder: string): Type {
    const tree = this.#tree;
    const top = names[0]!;
    const isStandard = standardModules.has(top);
    const isInstalled = isStandard || this.#manifests.dependencies.has(top.toLowerCase());
    for (const root of this.#rootsFor(folder)) {
      const start = joinPath(root, top);
      // Only a real package, or a module at the top of a project, hides an installed one.
      const hides = tree.isPackage(start) || (tree.files.has(start) && this.#isProjectRoot(root));
      if (isInstalled && !hides) continue;
      const module = tree.moduleAt(joinPath(root, names.join('/')), names);
      if (module) return module.type;
      if (hides) return unknownType;
    }
    for (let length = names.length; length > 0 && !isStandard; length--) {
      const [path, other] = this.#distributed.get(names.slice(0, length).join('.')) ?? [];
      if (path === undefined) continue;
      const rest = names.slice(length).join('/');
      return (other === undefined && tree.moduleAt(joinPath(path, rest))?.type) || unknownType;
    }
    return this.#standardModule(names);
  }

  /** Nearest first: where the file's own package or script is, then each folder above, and its src. */
  #rootsFor(folder: string): string[] {
    const own = this.#tree.rootOf(folder);
    return foldersUpFrom(own).flatMap((root) => [root, joinPath(root, 'src')]);
  }

  #isProjectRoot(folder: string): boolean {
    const project = baseNameOf(folder) === 'src' ? folderOf(folder) : folder;
    return (
      !this.#tree.isPackage(folder) && (project === '' || this.#manifests.projects.has(project))
    );
  }

  #standardModule(names: readonly string[]): Type {
    const modelled = libraryModules.get(names.join('.'));
    if (!modelled) return externalModule(names);
    return this.#libraryView(modelled, (name) =>
      meaningOfType(this.#standardModule([...names, name])),
    ).type;
  }

  #libraryView(
    names: Readonly<Record<string, string>>,
    otherwise: (name: string) => Meaning,
  ): Module {
    return new Module([], (name, space) =>
      Object.hasOwn(names, name)
        ? findInModule(this.#library, names[name]!, space)
        : otherwise(name),
    );
  }

  /** Outermost packages are distributed, and so are the single modules of a project with a manifest. */
  #noteDistributed(path: string): void {
    const { projects } = this.#manifests;
    const folder = folderOf(path);
    if (path === '' || this.#tree.isPackage('') || this.#tree.rootOf(folder) !== folder) return;
    const project = foldersUpFrom(folder).find((each) => projects.has(each));
    const inProject =
      project === undefined
        ? path
        : path.slice(project.length).replace(/^\/?(?:(?:src|lib|python)\/)?/, '');
    if (sideFolders.test(inProject) || /(?:^|\/)(?:setup|conftest|noxfile|test_\w+)$/.test(path))
      return;
    const isNamespaced = project !== undefined && path.startsWith(joinPath(project, 'src/'));
    if (
      !this.#tree.isPackage(path) &&
      (project === undefined || (inProject.includes('/') && !isNamespaced))
    )
      return;
    const names = new Set([
      isNamespaced ? inProject : baseNameOf(path),
      ...(project === undefined ? [] : [inProject]),
    ]);
    for (const name of names) {
      addToGroup(this.#distributed, name.replaceAll('/', '.'), path);
    }
  }

  /** When the repo's root is itself a package, its own absolute imports tell what it is called. */
  #guessRootName({ files }: RepoView): string | undefined {
    const votes = new Map<string, number>();
    for (const file of files) {
      for (let row = 0; row < file.expressionCount; row++) {
        const [top, ...rest] = file.opOf(row) === Op.Module ? file.nameOf(row).split('.') : [];
        if (!top || rest.length === 0 || standardModules.has(top) || this.#tree.has(top)) continue;
        votes.set(top, (votes.get(top) ?? 0) + (this.#tree.has(rest.join('/')) ? 1 : -3));
      }
    }
    const [best] = [...votes].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
    return best?.[0];
  }
}
