import { setImmediate } from 'node:timers/promises';
import { throwIfCancelled } from './reader/check-request.ts';

const sliceMs = 2;

/** One turn of the event loop, with when each query that has run in it began to. */
let turn: { readonly startsMs: Map<AbortSignal, number>; readonly over: Promise<void> } | undefined;

/**
 * Stores are read synchronously, so long work calls this between its steps. Once the query that
 * `signal` belongs to has had a slice of this turn of the event loop, it gives a promise for the
 * next, which rejects if the query is cancelled by then. Each query has a slice of its own, so a
 * light one never waits here.
 */
export function nextTurnIfBusy(signal: AbortSignal): Promise<void> | undefined {
  turn ??= { startsMs: new Map(), over: setImmediate().then(endTurn) };
  const nowMs = performance.now();
  const startMs = turn.startsMs.get(signal);
  if (startMs === undefined) turn.startsMs.set(signal, nowMs);
  else if (nowMs - startMs >= sliceMs) return turn.over.then(() => throwIfCancelled({ signal }));
  return undefined;
}

function endTurn(): void {
  turn = undefined;
}

/** Synchronous work that yields wherever it can be interrupted. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** Runs the steps to their end, and lets other queries in between. */
export async function runSteps<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    const wait = nextTurnIfBusy(signal);
    if (wait) await wait;
  }
}

/** A step for each item. */
export function* stepThrough<Item>(items: Iterable<Item>, take: (item: Item) => unknown): Steps {
  for (const item of items) {
    take(item);
    yield;
  }
}

/** Lists that are long enough to be worth a statement, and short enough to be a step. */
export function* batchesOf<Item>(items: readonly Item[], size = 250): Generator<readonly Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
