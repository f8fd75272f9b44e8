import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { createFolder } from '../../support/folders.ts';
import { percentile } from '../percentile.ts';
import type { Contender } from './contender.ts';
import { measureCommand, type Measurement } from './measure-command.ts';
import { Workspace } from './workspace.ts';

export interface ColdIndex extends Measurement {
  /** What the run added to the corpus and to its empty home. */
  readonly storeMB: number;
}

/** The `--keep` flag: a folder for copies and indexes, which later runs then use again. */
export const keepOption = { type: 'string' } as const;

/** Each tool's latest index of each corpus, which all the parts of a run share. */
export class Indexes {
  readonly #folder: string;
  readonly #builds = new Map<string, ColdIndex[]>();
  #building: Workspace | undefined;

  constructor(folder = createFolder()) {
    this.#folder = resolve(folder);
  }

  /** Indexes a fresh copy, since peers keep their index inside it, and leaves nothing running. */
  async build(contender: Contender, corpus: string): Promise<ColdIndex> {
    const { place, workspace, doneMark } = this.#locate(contender, corpus);
    rmSync(place, { recursive: true, force: true });
    cpSync(corpus, workspace.folder, { recursive: true, verbatimSymlinks: true });
    mkdirSync(workspace.home);
    const bytesBefore = folderBytes(place);
    this.#building = workspace;
    const measured = await measureCommand(() => workspace.spawn(contender.index)).finally(() =>
      this.stop(),
    );
    const build = { ...measured, storeMB: (folderBytes(place) - bytesBefore) / 1e6 };
    writeFileSync(doneMark, '');
    this.#builds.set(place, [...(this.#builds.get(place) ?? []), build]);
    return build;
  }

  /** The builds of this run, of which one is made if there is none. */
  async builds(contender: Contender, corpus: string): Promise<ColdIndex[]> {
    const { place } = this.#locate(contender, corpus);
    return this.#builds.get(place) ?? [await this.build(contender, corpus)];
  }

  /** A workspace that has an index, which is built if there is none. */
  async open(contender: Contender, corpus: string): Promise<Workspace> {
    const { workspace, doneMark } = this.#locate(contender, corpus);
    if (!existsSync(doneMark)) await this.build(contender, corpus);
    return workspace;
  }

  /** Ends the daemon of a build that is under way. */
  async stop(): Promise<void> {
    const workspace = this.#building;
    this.#building = undefined;
    await workspace?.stop();
  }

  #locate(contender: Contender, corpus: string) {
    const name = basename(corpus);
    const place = join(this.#folder, contender.name, name);
    const workspace = new Workspace(contender, join(place, name), join(place, 'home'));
    return { place, workspace, doneMark: join(place, 'indexed') };
  }
}

export function medianOf(builds: readonly ColdIndex[], figure: keyof ColdIndex): number {
  const samples = builds.map((build) => build[figure]);
  return percentile(samples, 0.5);
}

export function folderBytes(folder: string): number {
  return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
    const path = join(folder, entry.name);
    return sum + (entry.isDirectory() ? folderBytes(path) : lstatSync(path).size);
  }, 0);
}
