import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import fc from 'fast-check';
import { indexRepo } from '../../packages/indexer/src/index.ts';
import {
  createFolder,
  createHome,
  createRepo,
  eventually,
  isRunning,
  writeFiles,
} from '../support/index.ts';
import { differences, dumpStore } from './dump-store.ts';

function chain(round: number): Record<string, string> {
  const link = (index: number) =>
    `import { step${index + 1} } from './m${index + 1}';\n` +
    `export function round${round}() {}\n`.repeat(round) +
    `export function step${index}() { return step${index + 1}(); }`;
  return Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`m${index}.ts`, link(index)]),
  );
}

test('after SIGKILL at random points in a first index and in updates, a restart needs no help', async (t) => {
  const home = createHome(t);
  const root = createRepo('chain', chain(0));
  writeFiles(home.path, { 'config.yaml': `repos:\n  - path: ${JSON.stringify(root)}\n` });
  const delays = fc.sample(fc.noBias(fc.nat(900)), { seed: 7, numRuns: 4 });
  for (const [round, delayMs] of delays.entries()) {
    if (round > 0) await home.succeed(['sync']);
    const { pid } = (await home.json(['status'])).daemon;
    writeFiles(root, chain(round + 1));
    await sleep(delayMs);
    process.kill(pid, 'SIGKILL');
    await eventually(() => !isRunning(pid));
  }

  t.like((await home.json(['sync'])).repos, [{ state: 'ready' }]);
  const indexes = join(home.path, 'indexes');
  const restarted = join(indexes, readdirSync(indexes)[0], 'index.sqlite');
  const storePath = join(createFolder(), 'cold.db');
  await indexRepo({ root, storePath });
  t.deepEqual(differences(dumpStore(restarted), dumpStore(storePath)), []);
});
