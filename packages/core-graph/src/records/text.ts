import type { FileRef, Located, Ranked } from './symbol.ts';

/** Lines of a file, counted from 1 and inclusive. An `endLine` of 0 is the end of the file. */
export interface LineRange extends FileRef {
  readonly startLine: number;
  readonly endLine: number;
}

export interface Excerpt extends Located {
  readonly startLine: number;
  /** Without line endings. Fewer than asked for where the file ends or a size bound is reached. */
  readonly lines: readonly string[];
  /** The length of the whole file. */
  readonly lineCount: number;
  readonly language: string;
  /** The file differs from the index, so these lines may not be those that its symbols point at. */
  readonly stale: boolean;
  /** The `hashView` of the whole file, which a write can be told to expect. */
  readonly hash: string;
}

/** A line that matches a text search. */
export interface TextMatch extends Located, Ranked {
  readonly line: number;
  readonly text: string;
  /** The qualified name of the innermost symbol around the line, or empty. */
  readonly enclosing: string;
}
