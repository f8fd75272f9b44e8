import { availableParallelism } from 'node:os';
import { GortexError } from '@gortex/core-graph';
import type { ExtractionWorker, StartWorker } from './extraction-worker.ts';
import type { FileOutcome, FileTask, WorkerMessage } from './file-task.ts';

export type PoolOutcome = FileOutcome | { readonly kind: 'failed'; readonly problem: string };

interface Member {
  readonly worker: ExtractionWorker;
  /** Sent but not answered. The first is the one being worked on. */
  readonly pending: FileTask[];
  pendingBytes: number;
  ready: boolean;
  silentTicks: number;
}

interface Run {
  /** The next task is the last. */
  readonly queue: FileTask[];
  /** The same for rare tasks, which all go to the first worker before it takes others. */
  readonly rareQueue: FileTask[];
  readonly onOutcome: (task: FileTask, outcome: PoolOutcome) => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  remaining: number;
}

/** Less work than this does not repay the start of another worker. */
const bytesPerWorker = 512 * 1024;
/** Enough to keep a worker busy while this thread writes, but little enough to finish together. */
const bytesAhead = 256 * 1024;
/** Time is counted in ticks, so that a laptop's sleep is not taken for a hang. */
const ticksPerTimeout = 20;

/** Spreads files over workers. One that hangs or dies costs the file it was on, and is replaced. */
export class ExtractionPool {
  private readonly members = new Set<Member>();
  private readonly startWorker: StartWorker;
  private readonly timeoutMs: number;
  private readonly keptWorkers: number;
  private current: Run | undefined;

  constructor(startWorker: StartWorker, { timeoutMs = 20_000, keptWorkers = 0 } = {}) {
    this.startWorker = startWorker;
    this.timeoutMs = timeoutMs;
    this.keptWorkers = keptWorkers;
  }

  /** Starts workers until there are `count`, or one for each core. */
  grow(count: number): void {
    while (this.members.size < Math.min(count, availableParallelism())) this.addMember();
  }

  shrink(count: number): void {
    for (const member of [...this.members].slice(count)) {
      this.members.delete(member);
      member.worker.stop();
    }
  }

  /** Works through the tasks, starting them in order, and then stops all but `keptWorkers`. */
  async run(tasks: readonly FileTask[], onOutcome: Run['onOutcome']): Promise<void> {
    const timer = setInterval(() => this.tick(), this.timeoutMs / ticksPerTimeout);
    try {
      if (tasks.length === 0) return;
      await new Promise<void>((resolve, reject) => {
        this.current = {
          queue: tasks.filter(({ isRare }) => !isRare).reverse(),
          rareQueue: tasks.filter(({ isRare }) => isRare).reverse(),
          onOutcome,
          resolve,
          reject,
          remaining: tasks.length,
        };
        const newBytes = tasks.reduce((sum, task) => sum + (task.cachedHash ? 0 : task.size), 0);
        this.grow(1 + Math.floor(newBytes / bytesPerWorker));
        for (const member of this.members) this.feed(member);
      });
    } finally {
      clearInterval(timer);
      this.shrink(this.keptWorkers);
    }
  }

  private addMember(): Member {
    const worker = this.startWorker({
      onMessage: (message) => this.receive(member, message),
      onEnd: (cause) => this.replace(member, `the parser crashed (${cause})`),
    });
    const member: Member = { worker, pending: [], pendingBytes: 0, ready: false, silentTicks: 0 };
    this.members.add(member);
    return member;
  }

  private feed(member: Member): void {
    const { worker, pending } = member;
    const [first] = this.members;
    const { queue: common = [], rareQueue = [] } = this.current ?? {};
    const queue = member === first && rareQueue.length > 0 ? rareQueue : common;
    // Waiting until half is done makes for fewer, larger messages.
    if (pending.length > worker.capacity / 2 || member.pendingBytes > bytesAhead / 2) return;
    const alreadySent = pending.length;
    while (
      queue.length > 0 &&
      pending.length < worker.capacity &&
      member.pendingBytes < bytesAhead
    ) {
      const task = queue.pop()!;
      pending.push(task);
      member.pendingBytes += task.size;
    }
    if (pending.length > alreadySent) worker.send(pending.slice(alreadySent));
  }

  private receive(member: Member, message: WorkerMessage): void {
    if (!this.members.has(member)) return;
    member.silentTicks = 0;
    member.ready = true;
    if (message === 'ready') return;
    const task = member.pending.shift()!;
    member.pendingBytes -= task.size;
    this.feed(member);
    this.finish(task, message);
  }

  private tick(): void {
    for (const member of this.members) {
      const isWorking = member.ready && member.pending.length > 0;
      if (!isWorking || ++member.silentTicks <= ticksPerTimeout) continue;
      this.replace(member, `the parser took over ${this.timeoutMs / 1000} s`);
    }
  }

  private replace(member: Member, problem: string): void {
    if (!this.members.delete(member)) return;
    member.worker.stop();
    const [culprit, ...waiting] = member.pending;
    if (culprit === undefined || this.current === undefined) return;
    if (!member.ready) {
      this.current.reject(
        new GortexError('internal', `Parsing cannot start: ${problem}; reinstall gortex`),
      );
      return;
    }
    this.current.queue.push(...waiting.reverse());
    if (this.current.remaining > 1) this.addMember();
    for (const other of this.members) this.feed(other);
    this.finish(culprit, { kind: 'failed', problem: `not parsed: ${problem}` });
  }

  private finish(task: FileTask, outcome: PoolOutcome): void {
    const run = this.current!;
    try {
      run.onOutcome(task, outcome);
      if (--run.remaining === 0) run.resolve();
    } catch (error) {
      run.reject(error);
    }
  }
}
