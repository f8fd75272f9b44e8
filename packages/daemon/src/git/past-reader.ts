import { readPatch, type FilePatch } from '@gortex/core-graph/patch';
import { type GitSetting, runGit } from '@gortex/indexer/git';
import { readConfig, withoutFilters } from './checkout-state.ts';

/** No program of the repo's choosing is run to compare files, and no setting changes the output. */
export const plainDiff = [
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--ignore-submodules=all',
  '--relative',
  '-O/dev/null',
];

/** What the readers of one checkout's past may show. */
export interface Visibility {
  readonly isIndexed: (path: string) => boolean;
  /** For a path that is not indexed, perhaps because it is gone. */
  readonly isExcluded: (path: string) => Promise<boolean>;
}

/** Runs git for one query. Each command gives nothing if it fails. */
export class PastReader {
  readonly #root: string;
  readonly #signal: AbortSignal;

  constructor(root: string, signal: AbortSignal) {
    this.#root = root;
    this.#signal = signal;
  }

  async run(
    args: readonly string[],
    settings: readonly GitSetting[] = [],
  ): Promise<string | undefined> {
    const output = await runGit(
      this.#root,
      ['--literal-pathspecs', ...args],
      settings,
      this.#signal,
    );
    this.#signal.throwIfAborted();
    return output;
  }

  /** How the files on disk differ from a commit, without context lines. */
  async diff(commit: string, path: string): Promise<FilePatch[] | undefined> {
    const config = await readConfig(this.#root);
    const args = [
      'diff-index',
      '--patch',
      '--unified=0',
      '--no-renames',
      ...plainDiff,
      commit,
      '--',
      path,
    ];
    const text = config && (await this.run(args, withoutFilters(config)));
    return text === undefined ? undefined : readPatch(text);
  }
}
