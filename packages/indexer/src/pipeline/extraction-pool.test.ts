import { fileURLToPath } from 'node:url';
import test from 'ava';
import { ExtractionPool } from './extraction-pool.ts';
import { startThread } from './extraction-worker.ts';

const faultyThread = fileURLToPath(new URL('testing/faulty-thread.mjs', import.meta.url));

async function runPool(paths: string[], script = faultyThread, timeoutMs?: number) {
  const pool = new ExtractionPool((events) => startThread(events, script), { timeoutMs });
  const tasks = paths.map((path) => ({ root: '/', path, size: 5000, cachedHash: undefined }));
  const outcomes: Record<string, unknown> = {};
  await pool.run(tasks, ({ path }, outcome) => (outcomes[path] = outcome));
  return outcomes;
}

const numbered = (from: number, count: number) =>
  Array.from({ length: count }, (_, index) => `f${from + index}`);
const answers = (paths: string[]) =>
  Object.fromEntries(
    paths.map((path) => [path, { kind: 'skipped', reason: `answer for ${path}` }]),
  );

test('a crash costs only the file that caused it', async (t) => {
  t.deepEqual(await runPool([...numbered(0, 10), 'throws', ...numbered(10, 290)]), {
    ...answers(numbered(0, 300)),
    throws: { kind: 'failed', problem: 'not parsed: the parser crashed (unreachable)' },
  });
});

test('a hang costs only the file that caused it', async (t) => {
  t.deepEqual(await runPool(['f0', 'hangs', 'f1'], faultyThread, 1000), {
    ...answers(['f0', 'f1']),
    hangs: { kind: 'failed', problem: 'not parsed: the parser took over 1 s' },
  });
});

test('a worker that cannot start fails the run, and no file takes the blame', async (t) => {
  await t.throwsAsync(runPool(['f0', 'f1'], '/nonexistent.js'), { message: /cannot start/ });
});
