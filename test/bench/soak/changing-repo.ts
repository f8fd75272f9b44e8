import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, writeFiles } from '../../support/folders.ts';
import type { Window } from './judge.ts';
import { fixedFiles, repoName, workLines, workPath } from './reference.ts';

/** This long after a change, an answer must show it or say that it does not. */
const graceMs = 1000;

/** A git repo that goes through the versions of the reference, and knows when each began. */
export class ChangingRepo {
  readonly root: string;
  readonly #repo: number;
  readonly #writtenMs: number[] = [];

  constructor(folder: string, repo: number) {
    this.root = join(folder, repoName(repo));
    this.#repo = repo;
    writeFiles(this.root, fixedFiles(repo));
    this.commit();
  }

  get version(): number {
    return this.#writtenMs.length - 1;
  }

  /** By a rename, so that the file is always some version of the reference. */
  commit(): void {
    const draft = `${this.root}.draft`;
    writeFileSync(draft, `${workLines(this.#repo, this.version + 1).join('\n')}\n`);
    renameSync(draft, join(this.root, workPath));
    this.#writtenMs.push(performance.now());
    commitAll(this.root);
  }

  /** For an answer that has just come. */
  windowSince(askedMs: number): Window {
    const oldest = this.#writtenMs.findLastIndex((writtenMs) => writtenMs + graceMs < askedMs);
    return { oldest: Math.max(0, oldest), newest: this.version };
  }
}
