import { setFlagsFromString } from 'node:v8';

/**
 * Makes V8's optimising compiler do less. It works in the background, which is free only when a
 * core is idle, and it does so for each thread anew: on Node 20 it took half of a run's CPU time.
 *
 * Call this once the first threads are up. Any flag invalidates Node's cache of its own compiled
 * modules, and so slows down the start of every later thread.
 */
export function tuneCompiler(): void {
  // Only limits are changed: switching off a phase while a function is being compiled can crash V8.
  setFlagsFromString('--max-inlined-bytecode-size=30 --max-inlined-bytecode-size-cumulative=60');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=400 --no-parallel-scavenge');
  // Later versions have a cheap middle tier, and no longer know this flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');
}
