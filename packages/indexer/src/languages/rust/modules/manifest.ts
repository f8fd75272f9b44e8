import { posix } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import type { RepoView } from '../../language.ts';

type Table = Readonly<Record<string, unknown>>;

export interface Dependency {
  /** The package's own name, which differs from the key when it is renamed. */
  readonly name: string;
  readonly version: string | undefined;
  /** The folder of a path dependency. */
  readonly folder: string | undefined;
}

/** What a Cargo.toml says of its package. Paths are relative to the repo. */
export interface Manifest {
  readonly folder: string;
  readonly name: string;
  readonly version: string | undefined;
  readonly libraryName: string | undefined;
  readonly libraryPath: string;
  /** The roots of the other targets that give a `path`. */
  readonly targetPaths: readonly string[];
  /** By the name that code uses. */
  readonly dependencies: ReadonlyMap<string, Dependency>;
  /** Those of a usual build: the default ones, and those of `full` but for optional dependencies. */
  readonly features: ReadonlySet<string>;
}

interface Workspace {
  readonly folder: string;
  readonly table: Table;
}

const dependencySections = ['dependencies', 'dev-dependencies', 'build-dependencies'];

export function crateName(packageName: string): string {
  return packageName.replaceAll('-', '_');
}

export function readManifests(repo: RepoView): Manifest[] {
  const documents = new Map<string, Table>();
  for (const path of repo.paths) {
    if (posix.basename(path) !== 'Cargo.toml') continue;
    documents.set(posix.dirname(path), parseToml(repo.readText(path) ?? ''));
  }
  return [...documents]
    .filter(([, document]) => textOf(tableOf(document.package).name))
    .map(([folder, document]) => manifestOf(folder, document, workspaceOf(folder, documents)));
}

function parseToml(text: string): Table {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof TomlError) return {};
    throw error;
  }
}

function workspaceOf(folder: string, documents: ReadonlyMap<string, Table>): Workspace {
  const table = documents.get(folder)?.workspace;
  if (table || folder === '.') return { folder, table: tableOf(table) };
  return workspaceOf(posix.dirname(folder), documents);
}

function manifestOf(folder: string, document: Table, workspace: Workspace): Manifest {
  const { name, version } = tableOf(document.package);
  const library = tableOf(document.lib);
  const targets = ['bin', 'test', 'example', 'bench'].flatMap((kind) => listOf(document[kind]));
  return {
    folder,
    name: textOf(name)!,
    version: textOf(
      tableOf(version).workspace ? tableOf(workspace.table.package).version : version,
    ),
    libraryName: textOf(library.name),
    libraryPath: posix.join(folder, textOf(library.path) ?? 'src/lib.rs'),
    targetPaths: targets
      .flatMap((target) => textOf(tableOf(target).path) ?? [])
      .map((path) => posix.join(folder, path)),
    dependencies: dependenciesOf(folder, document, workspace),
    features: usualFeatures(tableOf(document.features)),
  };
}

function dependenciesOf(folder: string, document: Table, workspace: Workspace) {
  const dependencies = new Map<string, Dependency>();
  const holders = [document, ...Object.values(tableOf(document.target)).map(tableOf)];
  for (const section of holders.flatMap((holder) => dependencySections.map((key) => holder[key]))) {
    for (const [key, stated] of Object.entries(tableOf(section))) {
      const inherits = tableOf(stated).workspace === true;
      const entry = inherits ? tableOf(workspace.table.dependencies)[key] : stated;
      const path = textOf(tableOf(entry).path);
      if (dependencies.has(crateName(key))) continue;
      dependencies.set(crateName(key), {
        name: textOf(tableOf(entry).package) ?? key,
        version: textOf(entry) ?? textOf(tableOf(entry).version),
        folder: path && posix.join(inherits ? workspace.folder : folder, path, '.'),
      });
    }
  }
  return dependencies;
}

function usualFeatures(table: Table): Set<string> {
  const own = [...impliedBy('full', table)].filter((feature) => feature in table);
  return new Set([...impliedBy('default', table), ...own]);
}

function impliedBy(first: string, table: Table): Set<string> {
  const features = new Set([first]);
  for (const feature of features) {
    for (const implied of listOf(table[feature]))
      features.add(textOf(implied)?.split('/')[0] ?? '');
  }
  return features;
}

function tableOf(value: unknown): Table {
  return typeof value === 'object' && value !== null ? (value as Table) : {};
}

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
