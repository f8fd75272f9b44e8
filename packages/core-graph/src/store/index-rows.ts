import type { SiteKind, SymbolKind, Trail } from '../vocabulary.ts';

/** A symbol's number within one store. It never leaves the daemon. */
export type SymbolKey = number;

/** Keys are grouped by file, so that everything about one file is a single range of rows. */
export const keysPerFile = 2 ** 20;

/** Ordinal 0 is the file itself. */
export function symbolKey(fileId: number, ordinal: number): SymbolKey {
  return fileId * keysPerFile + ordinal;
}

/** The file of a symbol's key or a site's id. */
export function fileIdOf(key: number): number {
  return Math.floor(key / keysPerFile);
}

/** A text file that can be searched and read, whether or not it is in a known language. */
export interface FileRow {
  /** Counts from 1. A file that is added later gets a new one, so ids need not follow paths. */
  readonly id: number;
  /** Relative to the repo, with forward slashes. */
  readonly path: string;
  readonly language: string | undefined;
  readonly size: number;
  readonly modifiedMs: number;
  /** When the file last changed in any way. */
  readonly changedMs: number;
  readonly hash: string;
  /** Its bytes are just the UTF-8 of what readers see: no secret, no BOM and no other encoding. */
  readonly verbatim: boolean;
  /** Why the file's symbols may be incomplete, such as a syntax error. */
  readonly problem: string | undefined;
  /** The indexer's cached facts, which the store does not interpret. */
  readonly facts: Uint8Array | undefined;
}

/** A file or folder that is left out of the index. */
export interface SkippedRow {
  readonly path: string;
  readonly reason: string;
}

/** How the reason starts for a file that is left out because of its size. */
export const oversizedReason = 'larger than';

export interface SymbolRow {
  readonly key: SymbolKey;
  /** What this is a member of. For a Go method or a Rust impl that may be in another file. */
  readonly parent: SymbolKey | undefined;
  readonly name: string;
  /** `Outer.name`, with `#2` on a repeat. Unique within the file, and empty for the file itself. */
  readonly qualifiedName: string;
  readonly kind: SymbolKind;
  /** The place of the name. Lines and columns count from 1, columns in UTF-16 code units. */
  readonly line: number;
  readonly column: number;
  /** The whole declaration, with its decorators and body. */
  readonly startLine: number;
  readonly endLine: number;
  readonly signature: string;
  readonly doc: string;
  /** Whether code outside the file or package may use it. */
  readonly exported: boolean;
}

/** A symbol of this repo, or the way to one in another package. */
export type Destination = SymbolKey | Trail;

/** One use of a name. A site with several possible targets has a row for each. */
export interface SiteRow {
  /** The enclosing symbol. */
  readonly source: SymbolKey;
  readonly kind: SiteKind;
  /** The name as written, which an alias makes differ from the target's. */
  readonly name: string;
  readonly line: number;
  readonly column: number;
  /** Absent when unresolved. Sites bound to a local or to a language built-in have no row. */
  readonly target: Destination | undefined;
}

/**
 * What a trail can follow from a symbol, beyond the members that name it as their parent.
 *
 * - `member`: the step `name` leads to the target, as a re-export or an import does.
 * - `result`: a call leads to the target. Calling a type leads to that type and needs no link.
 * - `fallback`: a step that the owner lacks is tried on the target, in row order: a supertype, a
 *   wildcard export, or the type of a variable, field or alias.
 * - `shape`: leads nowhere; `name` is the owner's parameters or method set, as in shapes.ts.
 * - `content`: the owner is or returns a container of the target; `name` lists the kinds of container
 *   from the outside in, as in containers.ts.
 */
export interface LinkRow {
  readonly owner: SymbolKey;
  readonly kind: 'member' | 'result' | 'fallback' | 'shape' | 'content';
  /** Empty for a result or a fallback. */
  readonly name: string;
  readonly target: Destination;
}

/** The resolved graph of one file. Symbols are in key order, and sites in source order. */
export interface FileGraph {
  readonly fileId: number;
  readonly symbols: readonly SymbolRow[];
  readonly sites: readonly SiteRow[];
  readonly links: readonly LinkRow[];
}

/**
 * Where trails enter the repo: those into `package` whose steps start with `prefix` go on from
 * `symbol`. A Go or Java package has a row for each of its files, a Python module has its dotted
 * path as the prefix, and an npm subpath is the single step `./sub`.
 */
export interface EntryRow {
  readonly package: string;
  readonly prefix: readonly string[];
  readonly symbol: SymbolKey;
}

export interface PackageRow {
  readonly name: string;
  readonly role: 'provided' | 'consumed';
  /** The version provided, or the range asked for, where a manifest states it. */
  readonly version: string | undefined;
}
