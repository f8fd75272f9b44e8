// The JSON forms of the tools that the page calls, as far as it reads them. docs/tools.md has the rest.

export interface Gap {
  readonly reason: string;
  readonly peer: string;
  readonly repos: readonly string[];
  readonly detail: string;
}

export interface Checkout {
  readonly repo: string;
  readonly daemon: string;
  readonly commit: string;
  readonly branch: string;
  readonly dirty: boolean;
}

export interface Coverage {
  readonly complete: boolean;
  readonly missing: readonly Gap[];
  readonly notes: readonly string[];
  readonly sources: readonly Checkout[];
}

export interface Answer<Row> {
  readonly results: readonly Row[];
  readonly total: number;
  readonly cursor?: string;
  readonly coverage: Coverage;
  /** The name meant several symbols, and those are the results. */
  readonly ambiguous?: true;
}

export interface Daemon {
  readonly name: string;
  readonly health: string;
  readonly detail: string;
  readonly latency_ms?: number;
  readonly repos: readonly string[];
}

export interface Dependency {
  readonly repo: string;
  readonly packages: readonly string[];
  readonly contracts: readonly string[];
}

export interface Repo extends Checkout {
  readonly workspace: string;
  readonly state: 'ready' | 'indexing' | 'failed' | 'unreachable';
  readonly committed?: string;
  readonly mirror: boolean;
  readonly ref: string;
  readonly stale_since?: string;
  readonly files: number;
  readonly symbols: number;
  readonly depends_on: readonly Dependency[];
  readonly used_by: readonly string[];
}

/** A symbol, or a place in one. */
export interface Located {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly repo: string;
  readonly path: string;
  readonly line: number;
  readonly daemon: string;
  /** Of a definition. */
  readonly signature?: string;
  /** The line of a site or a match. */
  readonly text?: string;
}

export interface Source extends Located {
  readonly language: string;
  /** Absent when the file has changed since it was indexed. */
  readonly source?: string;
  readonly source_line: number;
  /** Of a whole file. */
  readonly line_count?: number;
}

export interface Call extends Located {
  /** The name as the site has it. */
  readonly written: string;
  readonly dispatch?: boolean;
  readonly contract?: string;
}

export interface CallsAnswer extends Answer<Call> {
  readonly candidates?: readonly Call[];
  readonly candidate_total?: number;
}

export interface Landmark extends Located {
  readonly section: string;
  readonly uses?: number;
  readonly contract?: string;
}

export interface LandmarksAnswer extends Answer<Landmark> {
  readonly totals?: Readonly<Record<string, number>>;
}
