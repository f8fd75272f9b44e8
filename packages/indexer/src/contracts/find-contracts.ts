import { fileRole, groupBy } from '@gortex/core-graph';
import type { ContractRow } from '@gortex/core-graph/store';
import { symbolKey, type PackageRow } from '@gortex/core-graph/store/rows';
import { attempt } from '../resolver/attempt.ts';
import type { RepoListing } from '../resolver/link-repo.ts';
import type { SourceFile } from '../resolver/source-file.ts';
import { ruleSets, schemaRules } from './registry.ts';
import type { RuleEntry } from './rule.ts';

/** The contracts that a resolved repo provides, consumes and declares. */
export async function findContracts(
  listing: RepoListing,
  files: readonly SourceFile[],
  packages: readonly PackageRow[],
): Promise<ContractRow[]> {
  const found = [await schemaRows(listing)];
  const own = files.filter(({ path }) => isOwnCode(path));
  for (const [set, members] of groupBy(own, ({ languageName }) => ruleSets[languageName])) {
    const needed = set?.rules.filter((entry) => isNeeded(entry, members, packages, listing)) ?? [];
    if (needed.length === 0) continue;
    const [{ runRule }, { Code }, spoken] = await Promise.all([
      import('./run-rule.ts'),
      import('./values/code.ts'),
      set?.dialect?.(),
    ]);
    const code = new Code(members, files, spoken?.dialect ?? {}, listing.readText);
    for (const entry of needed) {
      const { rule } = await entry.load();
      found.push(attempt(members[0]!.program, rule.framework, () => runRule(rule, code)) ?? []);
    }
  }
  return distinctRows(found.flat());
}

/** A test's mock server provides nothing to others, and its calls keep no provider in use. */
function isOwnCode(path: string): boolean {
  const role = fileRole(path);
  return role !== 'test' && role !== 'vendored';
}

function isNeeded(
  { packages = [], names = [], fragments = [], manifest, paths }: RuleEntry,
  files: readonly SourceFile[],
  present: readonly PackageRow[],
  listing: RepoListing,
): boolean {
  const isBeneath = (name: string, outer: string) =>
    name.startsWith(outer) && /^($|[./])/.test(name.slice(outer.length));
  return (
    packages.some((outer) => present.some(({ name }) => isBeneath(name, outer))) ||
    names.some((name) => files.some((file) => file.spells(name))) ||
    fragments.some((fragment) => files.some((file) => file.mentions(fragment))) ||
    (manifest !== undefined && hasManifest(listing, ...manifest)) ||
    (paths !== undefined && files.some(({ path }) => paths.test(path)))
  );
}

function hasManifest({ files, readText }: RepoListing, name: string, text: string): boolean {
  return files.some(
    ({ path }) => `/${path}`.endsWith(`/${name}`) && readText(path)?.includes(text),
  );
}

async function schemaRows({ files, readText }: RepoListing): Promise<ContractRow[]> {
  const rows: ContractRow[] = [];
  for (const entry of schemaRules) {
    for (const file of files) {
      const text = entry.paths.test(file.path) && isOwnCode(file.path) && readText(file.path);
      if (!text || entry.content?.test(text) === false) continue;
      const { rule } = await entry.load();
      const place = { symbol: symbolKey(file.id, 0), name: '', column: 1 };
      const declared = attempt(undefined, file.path, () => [...rule.read(text)]);
      for (const { role, id, line } of declared ?? []) {
        rows.push({ ...place, line, role, contract: id, framework: rule.framework });
      }
    }
  }
  return rows;
}

/** In the order of their places, which is the order that the store needs. */
function distinctRows(rows: readonly ContractRow[]): ContractRow[] {
  const groups = groupBy(rows, (row) =>
    [row.symbol, row.line, row.column, row.role, row.contract].join(' '),
  );
  return [...groups.values()]
    .map(([first]) => first!)
    .sort((a, b) => a.symbol - b.symbol || a.line - b.line || a.column - b.column);
}
