import type { ChildProcess } from 'node:child_process';
import { GortexError } from '@gortex/core-graph';
import { forkBundled } from '../pipeline/fork-bundled.ts';
import type { Analyses, AnalysisReply } from './messages.ts';

const idleMs = 30_000;
const timeoutMs = 120_000;

/**
 * Parses and resolves for the write tools, in a process that stays for a run of edits. A crash or a
 * hang costs one edit. It takes one job at a time.
 */
export class Analyser {
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;

  async run<Job extends keyof Analyses>(
    job: Job,
    request: Analyses[Job][0],
  ): Promise<Analyses[Job][1]> {
    const child = (this.#child ??= this.#start());
    this.#stopAfter(timeoutMs);
    const reply = await new Promise<AnalysisReply>((resolve) => {
      const settle = (outcome: AnalysisReply) => {
        child.off('message', settle).off('close', onClose);
        resolve(outcome);
      };
      const onClose = () =>
        settle({
          code: 'limit',
          message: `the parser crashed or took over ${timeoutMs / 1000} s, so nothing was written; make this edit another way`,
        });
      child.on('message', settle).on('close', onClose).send({ job, request });
    });
    this.#stopAfter(idleMs);
    if ('code' in reply) throw new GortexError(reply.code, reply.message);
    return reply.result as Analyses[Job][1];
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const child = forkBundled('analysis-process.js', { serialization: 'advanced' });
    const forget = () => {
      if (this.#child === child) this.#child = undefined;
    };
    return child.on('error', forget).on('exit', forget);
  }

  #stopAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop(), delayMs).unref();
  }
}
