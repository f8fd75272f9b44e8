import type { FileRef, GraphReader } from '@gortex/core-graph';

/** Where tools run: a daemon, or a proxy. */
export interface ToolHost {
  readonly reader: GraphReader;
  /** Absent on a proxy, which has no files and no repo of its own. */
  readonly caller?: Caller;
}

/** What a daemon can tell from the working directory of the agent or the command. */
export interface Caller {
  /** The tracked checkout that the caller works in. */
  checkout(): Promise<{ repoId: string; checkoutId: string; name: string } | undefined>;
  /** The indexed file at a path on disk, absolute or relative to the caller. */
  findFile(path: string): Promise<DiskFile | undefined>;
}

export interface DiskFile extends FileRef {
  readonly checkoutId: string;
}
