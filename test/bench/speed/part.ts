import { gortex } from '../contenders/choose-contenders.ts';
import type { Contender } from '../contenders/contender.ts';
import type { Indexes } from '../contenders/indexes.ts';
import type { Session, Workspace } from '../contenders/workspace.ts';
import { getCorpus } from '../corpora.ts';
import type { Row } from './results/row.ts';

/** One subject of `pnpm bench`. It prints nothing, and throws if a tool gives a wrong answer. */
export interface Part {
  readonly title: string;
  run(bench: Bench): AsyncIterable<Row>;
}

export interface Corpus {
  readonly name: string;
  /** The original, which is not to be changed. */
  readonly folder: string;
}

export interface BenchOptions {
  /** gortex comes first. */
  readonly contenders: readonly Contender[];
  readonly indexes: Indexes;
  readonly corporaFolder: string;
  readonly corpusNames: readonly string[] | undefined;
  readonly runs: number | undefined;
  readonly samples: number | undefined;
  readonly seed: number;
}

/** What a part is given: the user's choices, the run's indexes, and an owner for what it starts. */
export class Bench {
  readonly options: BenchOptions;
  readonly #cleanUps: (() => unknown)[] = [];

  constructor(options: BenchOptions) {
    this.options = options;
  }

  /** Those of `--on`, or else the part's own. What is started for one ends before the next. */
  async *corpora(...defaults: string[]): AsyncIterable<Corpus> {
    for (const name of this.options.corpusNames ?? defaults) {
      console.error(`  on ${name}`);
      yield this.corpus(name);
      await this.close();
    }
  }

  corpus(name: string): Corpus {
    return { name, folder: getCorpus(name, this.options.corporaFolder)[0] };
  }

  /** Each tool's index of a corpus, from an earlier part if there is one. Nothing is running yet. */
  async workspaces(corpus: Corpus, contenders = this.options.contenders): Promise<Workspace[]> {
    const workspaces: Workspace[] = [];
    for (const each of contenders)
      workspaces.push(await this.options.indexes.open(each, corpus.folder));
    for (const each of workspaces) this.teardown(() => each.stop());
    return workspaces;
  }

  async connect(workspace: Workspace): Promise<Session> {
    const session = await workspace.connect();
    this.teardown(() => session.client.close());
    return session;
  }

  async connectGortex(corpus: Corpus): Promise<Session> {
    const [workspace] = await this.workspaces(corpus, [gortex]);
    return this.connect(workspace);
  }

  /** As in an ava test, so that a `Bench` can own what the tests' helpers start. */
  teardown(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  async close(): Promise<void> {
    await this.options.indexes.stop();
    while (this.#cleanUps.length > 0) await this.#cleanUps.pop()();
  }
}
