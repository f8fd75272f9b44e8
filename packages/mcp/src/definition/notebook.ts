import type { SymbolRecord } from '@gortex/core-graph';

export interface Note {
  readonly id: string;
  /** In ISO 8601. */
  readonly created: string;
  readonly text: string;
  readonly repoId: string;
  readonly repo: string;
  /** Empty for a note on a whole repo. */
  readonly path: string;
  readonly qualifiedName: string;
}

export type NoteSubject = SymbolRecord | Pick<SymbolRecord, 'repoId' | 'repo'>;

/** The notes that a daemon keeps for its own agents. Lists are newest first. */
export interface Notebook {
  all(): Promise<Note[]>;
  about(symbol: SymbolRecord): Promise<Note[]>;
}
