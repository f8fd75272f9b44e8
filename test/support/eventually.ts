import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and gives that. */
export async function eventually(probe, timeoutMs = 120_000) {
  const deadline = Date.now() + timeoutMs;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Still false after ${timeoutMs} ms: ${probe}`);
}
