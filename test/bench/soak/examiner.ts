import type { Faults } from './faults.ts';
import type { Host } from './host.ts';
import { judge, type Verdict } from './judge.ts';
import type { Organisation } from './organisation.ts';
import type { Question } from './reference.ts';

/** `unanswered` is allowed only of a proxy that is being restarted. */
export type Outcome = Verdict | { kind: 'unanswered' };

/** Asks a proxy, and judges what comes back against the repos as they were meanwhile. */
export async function examine(
  organisation: Organisation,
  faults: Faults,
  proxy: Host,
  question: Question,
): Promise<Outcome> {
  const isRestarting = () => /killed|drained/.test(faults.busy.get(proxy) ?? '');
  const wasRestarting = isRestarting();
  const askedMs = performance.now();
  const wrong = (why: string): Outcome => ({
    kind: 'wrong',
    why: `${new Date().toISOString()} ${proxy.name} ${question.tool} ${JSON.stringify(question.arguments)}: ${why}`,
  });

  const reply = await organisation.ask(proxy, question).catch((error: Error) => error);
  if (reply instanceof Error) {
    return wasRestarting || isRestarting() ? { kind: 'unanswered' } : wrong(reply.message);
  }
  if (reply.isError) return wrong(reply.text);
  const windows = organisation.repos.map((repo) => repo.windowSince(askedMs));
  const answer = JSON.parse(reply.text);
  const verdict = judge(question, answer, windows);
  return verdict.kind === 'wrong'
    ? wrong(`${verdict.why}, with ${JSON.stringify(answer.coverage)}`)
    : verdict;
}
