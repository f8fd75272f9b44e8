import type { QueryKind } from '../../contenders/contender.ts';
import type { Session } from '../../contenders/workspace.ts';
import { percentile } from '../../percentile.ts';
import { byContender, mapValues, takeTurns } from '../turns.ts';

/** The share of the subjects that warms each server up, and is not counted. */
const warmUpShare = 0.2;
/** With fewer answered by all, those left would no longer be a fair sample. */
const minAnsweredShare = 0.5;

/**
 * Asks each tool about each subject once, so that none can answer from a cache of results. A
 * subject counts only if every tool found it, since giving up is quick.
 */
export async function timeQueries(
  sessions: readonly Session[],
  kind: QueryKind,
  subjects: readonly string[],
) {
  const able = sessions.filter(({ contender }) => kind in contender.tools);
  const all = await takeTurns(
    subjects.length,
    byContender(able, async (session, round) => {
      const startMs = performance.now();
      const answer = await session.ask(kind, subjects[round]);
      return { ms: performance.now() - startMs, bytes: answer && Buffer.byteLength(answer) };
    }),
  );
  const asked = mapValues(all, (calls) => calls.slice(Math.floor(calls.length * warmUpShare)));
  const isAnswered = (_: unknown, at: number) =>
    Object.values(asked).every((calls) => calls[at].bytes);
  const counted = mapValues(asked, (calls) => calls.filter(isAnswered));
  const misses = mapValues(asked, (calls) => calls.filter(({ bytes }) => !bytes).length);
  const count = `${counted.gortex.length} of ${asked.gortex.length} count; unanswered: ${list(misses)}`;
  if (counted.gortex.length < asked.gortex.length * minAnsweredShare)
    throw new Error(`Too few ${kind} queries were answered: ${count}`);

  const rank = (figure: 'ms' | 'bytes', fraction: number) =>
    mapValues(counted, (calls) =>
      percentile(
        calls.map((call) => call[figure]),
        fraction,
      ),
    );
  return {
    p50: {
      measure: `${kind} p50, ms`,
      values: rank('ms', 0.5),
      note: `bytes: ${list(rank('bytes', 0.5))}`,
    },
    p95: { measure: `${kind} p95, ms`, values: rank('ms', 0.95), note: count },
  };
}

/** In the order of the table's columns. */
function list(figures: Record<string, number>): string {
  return Object.values(figures).join(' / ');
}
