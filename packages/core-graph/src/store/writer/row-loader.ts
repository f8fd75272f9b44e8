import { SymbolTerms } from '../../search/symbol-terms.ts';
import { siteKinds, symbolKinds } from '../../vocabulary.ts';
import { symbolKey } from '../index-rows.ts';
import type {
  Destination,
  EntryRow,
  FileGraph,
  FileRow,
  PackageRow,
  SkippedRow,
  SymbolRow,
} from '../index-rows.ts';
import { linkKinds, type Tables } from '../schema.ts';
import { trailTarget, unresolvedTarget } from '../target.ts';
import type { Target } from '../target.ts';
import type { Value } from './bulk-insert.ts';
import type { Numbering } from './dictionary.ts';

/** Bounds what the writer keeps of names that it has met, which a huge repo has millions of. */
const maxRemembered = 150_000;

export interface RowSink {
  /** Takes one value for each column, in order. */
  add(...values: Value[]): void;
  flush(): void;
}

type OpenTable = <Table extends keyof Tables>(
  table: Table,
  columns: readonly (keyof Tables[Table] & string)[],
) => RowSink;

export function createGeneration(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

function createInserts(openTable: OpenTable) {
  return {
    summary: openTable('summary', ['generation', 'fingerprint', 'fileCount', 'symbolCount']),
    files: openTable('files', [
      'id',
      'path',
      'language',
      'size',
      'modifiedMs',
      'changedMs',
      'hash',
      'verbatim',
      'problem',
    ]),
    facts: openTable('facts', ['fileId', 'bytes']),
    skipped: openTable('skipped', ['path', 'reason']),
    symbols: openTable('symbols', [
      'key',
      'parent',
      'name',
      'qualifiedName',
      'kind',
      'line',
      'column',
      'startLine',
      'endLine',
      'exported',
      'signature',
      'doc',
    ]),
    symbolTerms: openTable('symbolTerms', ['rowid', 'terms']),
    sites: openTable('sites', ['id', 'source', 'kind', 'name', 'line', 'column', 'target']),
    links: openTable('links', ['id', 'owner', 'kind', 'name', 'target']),
    entries: openTable('entries', ['package', 'prefix', 'symbol']),
    packages: openTable('packages', ['name', 'role', 'version']),
  };
}

/** Turns the indexer's rows into those of the tables. */
export class RowLoader {
  readonly #insert: ReturnType<typeof createInserts>;
  readonly #numbering: Numbering;
  #terms = new SymbolTerms();
  readonly #trails = new Map<Destination, Target>();
  readonly #versions = { provided: new Map<string, string>(), consumed: new Map<string, string>() };
  #fileCount = 0;
  #symbolCount = 0;

  constructor(numbering: Numbering, openTable: OpenTable) {
    this.#numbering = numbering;
    this.#insert = createInserts(openTable);
  }

  addFile({
    id,
    path,
    language,
    size,
    modifiedMs,
    changedMs,
    hash,
    verbatim,
    problem,
    facts,
  }: FileRow): void {
    this.#insert.files.add(
      id,
      path,
      language ?? null,
      size,
      modifiedMs,
      changedMs,
      hash,
      Number(verbatim),
      problem ?? null,
    );
    if (facts) this.#insert.facts.add(id, facts);
    this.#fileCount++;
  }

  addSkipped({ path, reason }: SkippedRow): void {
    this.#insert.skipped.add(path, reason);
  }

  addGraph({ fileId, symbols, sites, links }: FileGraph): void {
    const first = symbolKey(fileId, 0);
    if (this.#terms.size > maxRemembered) this.#terms = new SymbolTerms();
    this.#trails.clear();
    for (const symbol of symbols) this.#addSymbol(symbol);
    for (const [key, terms] of this.#terms.ofFile({ symbols, sites }))
      this.#insert.symbolTerms.add(key, terms);
    sites.forEach(({ source, kind, name, line, column, target }, index) => {
      const nameId = this.#numbering.nameId(name);
      this.#insert.sites.add(
        first + index,
        source - first,
        siteKinds.indexOf(kind),
        nameId,
        line,
        column,
        target === undefined ? unresolvedTarget(nameId) : this.#encode(target),
      );
    });
    links.forEach(({ owner, kind, name, target }, index) => {
      this.#insert.links.add(
        first + index,
        owner,
        linkKinds.indexOf(kind),
        name,
        this.#encode(target),
      );
    });
  }

  addEntry(entry: EntryRow): void {
    this.#insert.entries.add(entry.package, JSON.stringify(entry.prefix), entry.symbol);
    this.addPackage({ name: entry.package, role: 'provided', version: undefined });
  }

  /** The packages of entries and trails are listed anyway. This adds versions, and unused ones. */
  addPackage({ name, role, version = '' }: PackageRow): void {
    if (!this.#versions[role].get(name)) this.#versions[role].set(name, version);
  }

  addSummary(fingerprint: string): void {
    this.#insert.summary.add(createGeneration(), fingerprint, this.#fileCount, this.#symbolCount);
    this.#insert.summary.flush();
  }

  flush(): void {
    for (const role of ['consumed', 'provided'] as const) {
      for (const name of [...this.#versions[role].keys()].sort())
        this.#insert.packages.add(name, role, this.#versions[role].get(name)!);
    }
    for (const insert of Object.values(this.#insert)) insert.flush();
  }

  #addSymbol(symbol: SymbolRow): void {
    const { key, name, qualifiedName } = symbol;
    this.#insert.symbols.add(
      key,
      symbol.parent ?? null,
      name,
      qualifiedName === name ? null : qualifiedName,
      symbolKinds.indexOf(symbol.kind),
      symbol.line,
      symbol.column,
      symbol.startLine,
      symbol.endLine,
      symbol.exported ? 1 : 0,
      symbol.signature,
      symbol.doc,
    );
    if (qualifiedName !== '') this.#symbolCount++;
  }

  #encode(destination: Destination): Target {
    if (typeof destination === 'number') return destination;
    let target = this.#trails.get(destination);
    if (target === undefined) {
      const { package: name, steps } = destination;
      this.addPackage({ name, role: 'consumed', version: undefined });
      target = trailTarget(this.#numbering.trailId(name, JSON.stringify(steps)));
      this.#trails.set(destination, target);
    }
    return target;
  }
}
