/** Raise this whenever the tables or the meaning of their rows change. Older files are rebuilt. */
export const formatVersion = 5;

/**
 * The tables of one checkout's index. The ids of symbols, sites and links are ranged by file, so a
 * file's rows are one run of each table, and only lookups against that order need an index.
 * Kinds are positions in the lists of vocabulary.ts, and targets are encoded as in target.ts.
 */
export interface Tables {
  summary: { generation: string; fingerprint: string; fileCount: number; symbolCount: number };
  files: {
    id: number;
    path: string;
    language: string | null;
    size: number;
    modifiedMs: number;
    changedMs: number;
    hash: string;
    verbatim: number;
    problem: string | null;
  };
  facts: { fileId: number; bytes: Uint8Array };
  skipped: { path: string; reason: string };
  symbols: {
    key: number;
    parent: number | null;
    name: string;
    /** Null when it equals the name. */
    qualifiedName: string | null;
    kind: number;
    line: number;
    column: number;
    startLine: number;
    endLine: number;
    signature: string;
    doc: string;
    exported: number;
  };
  /** What each symbol is searched by, as search/symbol-terms.ts writes it. */
  symbolTerms: { rowid: number; terms: string };
  /** A view of the terms above, with how many symbols have each. */
  symbolTermsInUse: { term: string; doc: number };
  useCounts: { key: number; uses: number };
  /** The names written at sites, which repeat too often to store in place. */
  names: { id: number; name: string };
  sites: {
    id: number;
    /** The enclosing symbol's key, less the first key of the site's file. */
    source: number;
    kind: number;
    name: number;
    line: number;
    column: number;
    target: number;
  };
  links: { id: number; owner: number; kind: number; name: string; target: number };
  /** Steps and prefixes are JSON arrays. */
  trails: { id: number; package: string; steps: string };
  entries: { package: string; prefix: string; symbol: number };
  packages: { name: string; role: 'provided' | 'consumed'; version: string };
  /** A role is a position in the list of contract-id.ts. */
  contracts: {
    symbol: number;
    role: number;
    contract: string;
    framework: string;
    name: string;
    line: number;
    column: number;
  };
}

export const linkKinds = ['member', 'result', 'fallback', 'shape', 'content'] as const;

// Plain statements, so that the indexer does not wait for a query builder to load.
export const createTables = `
  CREATE TABLE summary (generation TEXT, fingerprint TEXT, fileCount INTEGER, symbolCount INTEGER);
  CREATE TABLE files (
    id INTEGER PRIMARY KEY, path TEXT, language TEXT, size INTEGER, modifiedMs REAL, changedMs REAL,
    hash TEXT, verbatim INTEGER, problem TEXT
  );
  CREATE TABLE facts (fileId INTEGER PRIMARY KEY, bytes BLOB);
  CREATE TABLE skipped (path TEXT, reason TEXT);
  CREATE TABLE symbols (
    key INTEGER PRIMARY KEY, parent INTEGER, name TEXT, qualifiedName TEXT, kind INTEGER,
    line INTEGER, column INTEGER, startLine INTEGER, endLine INTEGER, exported INTEGER,
    signature TEXT, doc TEXT
  );
  CREATE VIRTUAL TABLE symbolTerms USING fts5 (
    terms, content = '', detail = none, columnsize = 0, tokenize = "ascii tokenchars '.#($='"
  );
  CREATE VIRTUAL TABLE symbolTermsInUse USING fts5vocab (symbolTerms, row);
  CREATE TABLE useCounts (key INTEGER PRIMARY KEY, uses INTEGER);
  CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT);
  CREATE TABLE sites (
    id INTEGER PRIMARY KEY, source INTEGER, kind INTEGER, name INTEGER, line INTEGER,
    column INTEGER, target INTEGER
  );
  CREATE TABLE links (id INTEGER PRIMARY KEY, owner INTEGER, kind INTEGER, name TEXT, target INTEGER);
  CREATE TABLE trails (id INTEGER PRIMARY KEY, package TEXT, steps TEXT);
  CREATE TABLE entries (package TEXT, prefix TEXT, symbol INTEGER);
  CREATE TABLE packages (name TEXT, role TEXT, version TEXT);
  CREATE TABLE contracts (
    symbol INTEGER, role INTEGER, contract TEXT, framework TEXT, name TEXT, line INTEGER,
    column INTEGER
  );
`;

/** Run after the bulk load: sorting once is much faster than keeping an index up to date. */
export const createIndexes = `
  CREATE UNIQUE INDEX filesByPath ON files (path);
  CREATE INDEX filesWithProblems ON files (id) WHERE problem IS NOT NULL;
  CREATE INDEX symbolsByName ON symbols (name, parent);
  CREATE INDEX namesByName ON names (name);
  CREATE INDEX sitesByTarget ON sites (target);
  CREATE INDEX linksByOwner ON links (owner);
  CREATE INDEX linksByTarget ON links (target) WHERE kind = 0;
  CREATE INDEX trailsByPackage ON trails (package);
  CREATE INDEX entriesByPackage ON entries (package, prefix);
  CREATE INDEX entriesBySymbol ON entries (symbol);
  INSERT INTO useCounts SELECT target, count(*) FROM sites WHERE target > 0 GROUP BY target;
`;
