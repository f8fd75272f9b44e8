import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import fc from 'fast-check';
import { createHome, createRepo, eventually, isRunning } from '../support/index.ts';

const rounds = Number(process.env.GORTEX_CRASH_ROUNDS ?? 3);
const paths = Array.from({ length: 30 }, (_, index) => `file${index}.txt`);
const contentOf = (version: number) => `version ${version}\n`.repeat(500);

test('SIGKILL during writes leaves no half-made batch and loses no note', async (t) => {
  const root = createRepo('shop', Object.fromEntries(paths.map((path) => [path, contentOf(0)])));
  const home = createHome(t);
  await home.succeed(['track', root]);
  const kept = [];
  let written = 0;
  let { pid } = (await home.json(['status'])).daemon;

  // Each write makes a few changes to the folder for each file, so these fall in all its phases.
  for (const changes of fc.sample(fc.integer({ min: 1, max: paths.length * 16 }), {
    numRuns: rounds,
    seed: 7,
  })) {
    const agent = await home.agent(['mcp'], { cwd: root });
    let seen = 0;
    const watcher = watch(root, () => ++seen === changes && process.kill(pid, 'SIGKILL'));
    async function repeat(step: () => Promise<void>) {
      while (seen < changes) await step().catch(() => sleep(10));
    }
    await Promise.all([
      repeat(async () => {
        const version = written + 1;
        await agent.text('batch_edit', {
          edits: paths.map((path) => ({ path, content: contentOf(version) })),
        });
        written = version;
      }),
      repeat(async () => {
        const text = `note ${crypto.randomUUID()}`;
        await agent.text('remember', { text });
        kept.push(text);
      }),
    ]);
    watcher.close();
    await agent.client.close();
    await eventually(() => !isRunning(pid));

    const notes = await home.json(['recall', '--limit', '10000', '--max-tokens', '1000000']);
    t.deepEqual(
      kept.filter((text) => !notes.results.some((note) => note.text === text)),
      [],
    );
    t.deepEqual(readdirSync(root).sort(), paths.toSorted());
    const [content, ...others] = new Set(
      paths.map((path) => readFileSync(join(root, path), 'utf8')),
    );
    t.deepEqual(others, []);
    if (content !== contentOf(written)) t.is(content, contentOf(++written));
    ({ pid } = (await home.json(['status'])).daemon);
  }
  t.true(kept.length > 0);
});
