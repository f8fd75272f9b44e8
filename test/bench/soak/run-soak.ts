import { setTimeout as sleep } from 'node:timers/promises';
import { examine, type Outcome } from './examiner.ts';
import { Faults } from './faults.ts';
import type { Namespaces } from './namespaces.ts';
import { Organisation } from './organisation.ts';
import { questions, repoName } from './reference.ts';
import type { Findings } from './report.ts';

export interface SoakOptions {
  readonly folder: string;
  readonly seconds: number;
  readonly queriesPerSecond: number;
  /** Hides a repo halfway, behind the reference's back, to show that the check can fail. */
  readonly sabotage: boolean;
}

const commitIntervalMs = 1500;
const sampleIntervalMs = 5000;
const settleTimeoutMs = 120_000;

export async function runSoak(namespaces: Namespaces, options: SoakOptions): Promise<Findings> {
  const organisation = new Organisation(options.folder, namespaces);
  const { daemons, proxies, repos } = organisation;
  const faults = new Faults(organisation, namespaces);
  const answers: (Outcome & { durationMs: number })[] = [];
  const memory = new Map(faults.survivors.map((host) => [host, [] as number[]]));

  async function ask(turn: number): Promise<void> {
    const proxy = proxies[turn % proxies.length]!;
    const question = questions[Math.floor(turn / proxies.length) % questions.length]!;
    const startedMs = performance.now();
    const outcome = await examine(organisation, faults, proxy, question);
    if (outcome.kind === 'wrong') console.error(outcome.why);
    answers.push({ ...outcome, durationMs: performance.now() - startedMs });
  }

  /** Waits for both proxies to answer each question in full, or gives the outcome that stays short. */
  async function settle(): Promise<Outcome | undefined> {
    const endMs = performance.now() + settleTimeoutMs;
    const waiting = proxies.flatMap((proxy) =>
      [...new Set(questions)].map((question) => ({ proxy, question })),
    );
    for (const { proxy, question } of waiting) {
      for (;;) {
        const outcome = await examine(organisation, faults, proxy, question);
        if (outcome.kind === 'equal') break;
        if (performance.now() > endMs) return outcome;
        await sleep(500);
      }
    }
    return undefined;
  }

  async function sampleMemory(): Promise<void> {
    for (const [host, samples] of memory) samples.push(await host.residentMegabytes());
  }

  await organisation.start();
  const short = await settle();
  if (short) throw new Error(`The fleet did not start whole: ${JSON.stringify(short)}`);
  const endMs = performance.now() + options.seconds * 1000;
  await Promise.all([
    repeat(1000 / options.queriesPerSecond, endMs, ask),
    repeat(commitIntervalMs, endMs, (turn) => repos[turn % repos.length]!.commit()),
    repeat(sampleIntervalMs, endMs, sampleMemory),
    faults.runUntil(endMs),
    sleep(3000).then(() => faults.runUntil(endMs)),
    options.sabotage &&
      sleep(options.seconds * 500).then(() => daemons[0]!.run('unshare', repoName(0))),
  ]);
  const hasRecovered = (await settle()) === undefined;
  await Promise.all(organisation.hosts.map((host) => host.end('SIGTERM')));
  return { organisation, faults, answers, memory, hasRecovered };
}

/** Each turn starts on time, whether or not the last has ended. */
async function repeat(intervalMs: number, endMs: number, act: (turn: number) => unknown) {
  const turns: unknown[] = [];
  while (performance.now() < endMs) {
    turns.push(act(turns.length));
    await sleep(intervalMs);
  }
  await Promise.all(turns);
}
