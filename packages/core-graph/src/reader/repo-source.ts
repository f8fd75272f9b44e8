import type { RepoRecord } from '../records/repo.ts';

export interface TextQuery {
  readonly query: string;
  readonly regex: boolean;
  readonly ignoreCase: boolean;
  readonly glob: string;
  readonly limit: number;
  /** Only lines after this one are returned. The path is empty on the first page. */
  readonly after: { readonly path: string; readonly line: number };
}

export interface TextHits {
  /** The first `limit` matching lines after `after`, by path (compared with `<`) and then line. */
  readonly lines: readonly {
    readonly path: string;
    readonly line: number;
    readonly text: string;
  }[];
  /** All matching lines, those before `after` too. */
  readonly total: number;
}

/** The text of a checkout, which the store does not hold. Exclusion and redaction happen here. */
export interface RepoSource {
  /**
   * A file's text, and the hash of its bytes as a `FileRow` has it. Only paths that the index lists
   * are asked for. Gives `undefined` when the file is gone.
   */
  readFile(path: string, signal: AbortSignal): Promise<{ text: string; hash: string } | undefined>;
  searchText(query: TextQuery, signal: AbortSignal): Promise<TextHits>;
}

/** What the daemon knows of a checkout. The rest of its catalog record comes from the index. */
export type Checkout = Omit<
  RepoRecord,
  'generation' | 'fileCount' | 'symbolCount' | 'provides' | 'consumes' | 'contracts' | 'route'
>;
