import { setImmediate } from 'node:timers/promises';

const sliceMs = 20;

let slice: { readonly startMs: number; readonly over: Promise<void> } | undefined;

/**
 * Stores are read synchronously, and a merge asks all its repos at once. Once they have held the
 * event loop for a slice, this gives a promise for its next turn, so that probes, cancellations and
 * other queries get in between. Ask again after waiting, since others may have used that turn up.
 */
export function nextTurnIfBusy(): Promise<void> | undefined {
  slice ??= { startMs: performance.now(), over: setImmediate().then(endSlice) };
  return performance.now() - slice.startMs < sliceMs ? undefined : slice.over;
}

function endSlice(): void {
  slice = undefined;
}
