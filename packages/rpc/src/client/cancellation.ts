import { setMaxListeners } from 'node:events';
import { GortexError } from '@gortex/core-graph';

export function cancellation(): GortexError {
  return new GortexError('cancelled', 'the query was cancelled');
}

/** Gives the function that stops listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  // One signal serves a whole fan-out, which Node would take for a leak.
  setMaxListeners(0, signal);
  signal.addEventListener('abort', listener);
  return () => signal.removeEventListener('abort', listener);
}
