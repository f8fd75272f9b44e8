import { once } from 'node:events';
import { constants } from 'node:os';
import { DemoAgent } from './demo-agent.ts';
import { DemoFleet } from './demo-fleet.ts';
import { tour } from './tour.ts';

const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Gives the tour, and leaves nothing behind however it ends. */
export async function runDemo(paths: readonly string[], keep: boolean): Promise<void> {
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupted = once(signal, 'abort');
  for (const name of stopSignals)
    process.on(name, () => interruption.abort(128 + constants.signals[name]));

  const fleet = new DemoFleet();
  const agent = new DemoAgent();
  process.once('exit', () => fleet.remove());
  // Stopping the daemons cuts short whatever the tour is waiting for.
  void interrupted.then(() => fleet.stop());

  try {
    await tour({ fleet, agent, paths, keep, signal });
    if (keep) await interrupted;
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = signal.reason as number;
  } finally {
    await Promise.all([agent.close(), fleet.stop()]);
  }
}
