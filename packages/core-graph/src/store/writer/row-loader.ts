import type { Database } from 'better-sqlite3';
import { containerOf, searchTerms } from '../../search/words.ts';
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
import { linkKinds } from '../schema.ts';
import { trailTarget, unresolvedTarget } from '../target.ts';
import type { Target } from '../target.ts';
import { BulkInsert } from './bulk-insert.ts';

function createInserts(database: Database) {
  return {
    summary: new BulkInsert(database, 'summary', [
      'generation',
      'fingerprint',
      'fileCount',
      'symbolCount',
    ]),
    files: new BulkInsert(database, 'files', [
      'id',
      'path',
      'language',
      'size',
      'modifiedMs',
      'hash',
      'problem',
    ]),
    facts: new BulkInsert(database, 'facts', ['fileId', 'bytes']),
    skipped: new BulkInsert(database, 'skipped', ['path', 'reason']),
    symbols: new BulkInsert(database, 'symbols', [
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
    symbolTerms: new BulkInsert(database, 'symbolTerms', ['rowid', 'terms']),
    names: new BulkInsert(database, 'names', ['id', 'name']),
    sites: new BulkInsert(database, 'sites', [
      'id',
      'source',
      'kind',
      'name',
      'line',
      'column',
      'target',
    ]),
    links: new BulkInsert(database, 'links', ['id', 'owner', 'kind', 'name', 'target']),
    trails: new BulkInsert(database, 'trails', ['id', 'package', 'steps']),
    entries: new BulkInsert(database, 'entries', ['package', 'prefix', 'symbol']),
    packages: new BulkInsert(database, 'packages', ['name', 'role', 'version']),
  };
}

/** Turns the indexer's rows into those of the tables. */
export class RowLoader {
  readonly #insert: ReturnType<typeof createInserts>;
  readonly #nameIds = new Map<string, number>();
  readonly #trailIds = new Map<string, number>();
  readonly #terms = new Map<string, string>();
  readonly #versions = { provided: new Map<string, string>(), consumed: new Map<string, string>() };
  #fileCount = 0;
  #symbolCount = 0;

  constructor(database: Database) {
    this.#insert = createInserts(database);
  }

  addFile({ id, path, language, size, modifiedMs, hash, problem, facts }: FileRow): void {
    this.#insert.files.add(id, path, language ?? null, size, modifiedMs, hash, problem ?? null);
    if (facts) this.#insert.facts.add(id, facts);
    this.#fileCount++;
  }

  addSkipped({ path, reason }: SkippedRow): void {
    this.#insert.skipped.add(path, reason);
  }

  addGraph({ fileId, symbols, sites, links }: FileGraph): void {
    const first = symbolKey(fileId, 0);
    for (const symbol of symbols) this.#addSymbol(symbol);
    sites.forEach(({ source, kind, name, line, column, target }, index) => {
      const nameId = this.#nameId(name);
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

  finish(fingerprint: string): void {
    for (const role of ['provided', 'consumed'] as const) {
      for (const [name, version] of this.#versions[role])
        this.#insert.packages.add(name, role, version);
    }
    const generation = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
    this.#insert.summary.add(generation, fingerprint, this.#fileCount, this.#symbolCount);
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
    if (qualifiedName === '') return;
    this.#insert.symbolTerms.add(
      key,
      `${this.#termsOf(name)} ${this.#termsOf(containerOf(symbol))}`,
    );
    this.#symbolCount++;
  }

  #termsOf(name: string): string {
    let terms = this.#terms.get(name);
    if (terms === undefined) this.#terms.set(name, (terms = searchTerms(name).join(' ')));
    return terms;
  }

  #nameId(name: string): number {
    let id = this.#nameIds.get(name);
    if (id === undefined) {
      this.#nameIds.set(name, (id = this.#nameIds.size + 1));
      this.#insert.names.add(id, name);
    }
    return id;
  }

  #encode(destination: Destination): Target {
    if (typeof destination === 'number') return destination;
    const steps = JSON.stringify(destination.steps);
    const identity = destination.package + steps;
    let id = this.#trailIds.get(identity);
    if (id === undefined) {
      this.#trailIds.set(identity, (id = this.#trailIds.size + 1));
      this.#insert.trails.add(id, destination.package, steps);
      this.addPackage({ name: destination.package, role: 'consumed', version: undefined });
    }
    return trailTarget(id);
  }
}
