import { percentile } from '../percentile.ts';

export async function elapsedMs(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/**
 * Runs each entrant once a round, so that whatever else the machine does falls on all alike, and
 * gives their outcomes by name. Each round starts with the next entrant.
 */
export async function takeTurns<T>(
  rounds: number,
  entrants: Record<string, (round: number) => Promise<T>>,
): Promise<Record<string, T[]>> {
  const names = Object.keys(entrants);
  const outcomes = mapValues(entrants, (): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      outcomes[name].push(await entrants[name](round));
    }
  }
  return outcomes;
}

/** Each entrant's median, after one round that warms up caches and is not counted. */
export async function medianOfTurns(
  rounds: number,
  entrants: Record<string, (round: number) => Promise<number>>,
): Promise<Record<string, number>> {
  const samples = await takeTurns(rounds + 1, entrants);
  return mapValues(samples, (each) => percentile(each.slice(1), 0.5));
}

/** Makes entrants of workspaces or sessions. */
export function byContender<T extends { contender: { name: string } }, R>(
  holders: readonly T[],
  run: (holder: T, round: number) => R,
): Record<string, (round: number) => R> {
  return Object.fromEntries(
    holders.map((each) => [each.contender.name, (round: number) => run(each, round)]),
  );
}

export function mapValues<T, R>(record: Record<string, T>, change: (value: T, key: string) => R) {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}
