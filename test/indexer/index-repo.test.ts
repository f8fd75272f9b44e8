import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import test from 'ava';
import { hashContent } from '../../packages/indexer/src/index.ts';
import { writeFiles } from '../support/folders.ts';
import { createIndexedRepo } from './indexed-repo.ts';

test('every text file gets a row, and every other file a reason', async (t) => {
  const repo = createIndexedRepo({ 'notes é.txt': 'a', LICENSE: 'b', '.env': 'c', data: '\0' });
  const phases = new Set<string>();
  await repo.index({ onProgress: ({ phase }) => phases.add(phase) });
  t.deepEqual(repo.query('SELECT id, path, hash FROM files'), [
    [1, 'LICENSE', hashContent(Buffer.from('b'))],
    [2, 'notes é.txt', hashContent(Buffer.from('a'))],
  ]);
  t.deepEqual(repo.query('SELECT * FROM skipped'), [
    ['.env', 'secrets file'],
    ['data', 'binary'],
  ]);
  t.deepEqual([...phases], ['discovering', 'parsing', 'resolving', 'writing']);
});

test('repos that are indexed in turn by one process learn nothing of each other', async (t) => {
  const caller = { 'main.py': 'from lib import helper\nhelper()\n' };
  const whole = createIndexedRepo({ ...caller, 'lib.py': 'def helper(): pass\n' });
  const lacking = createIndexedRepo(caller);
  await whole.index();
  await lacking.index();
  const resolvedCalls = 'SELECT count(*) FROM sites WHERE kind = 0 AND target > 0';
  t.deepEqual(whole.query(resolvedCalls), [[1]]);
  t.deepEqual(lacking.query(resolvedCalls), [[0]]);
  t.deepEqual(lacking.query('SELECT path FROM files'), [['main.py']]);
});

test('an empty folder gives an empty store', async (t) => {
  const repo = createIndexedRepo({});
  await repo.index();
  t.deepEqual(repo.query('SELECT count(*) FROM files'), [[0]]);
});

test('an unchanged repo leaves the store alone, but no change gets past', async (t) => {
  const repo = createIndexedRepo({ 'a.txt': 'one', data: '\0' });
  const file = join(repo.root, 'a.txt');
  utimesSync(file, 1000, 1000);
  await repo.index();
  const { ino } = statSync(repo.storePath);
  t.false((await repo.index()).changed);
  t.is(statSync(repo.storePath).ino, ino);

  writeFileSync(file, 'two');
  utimesSync(file, 1000, 1000);
  await repo.index();
  t.deepEqual(repo.query('SELECT hash FROM files'), [[hashContent(Buffer.from('two'))]]);

  writeFiles(repo.root, { data: 'now text', '.gitignore': 'a.txt' });
  await repo.index();
  t.deepEqual(repo.query('SELECT path FROM files ORDER BY id').flat(), ['.gitignore', 'data']);
});

test('a damaged store is rebuilt', async (t) => {
  const repo = createIndexedRepo({ 'a.txt': 'a' });
  writeFileSync(repo.storePath, 'not a database');
  await repo.index();
  t.deepEqual(repo.query('SELECT path FROM files'), [['a.txt']]);
});

test('a cancelled or failed run leaves the old store', async (t) => {
  const repo = createIndexedRepo({ 'a.txt': 'a' });
  await repo.index();
  const before = readFileSync(repo.storePath);
  writeFiles(repo.root, { 'b.txt': 'b' });
  const controller = new AbortController();
  const cancelled = repo.index({ signal: controller.signal });
  controller.abort();
  await t.throwsAsync(cancelled, { code: 'cancelled' });
  rmSync(repo.root, { recursive: true });
  await t.throwsAsync(repo.index(), { code: 'not_found' });
  t.deepEqual(readFileSync(repo.storePath), before);
});

test('the indexer ends when its parent is killed', async (t) => {
  const { root, storePath } = createIndexedRepo({ 'a.txt': 'a' });
  const client = new URL('../../packages/indexer/src/index.ts', import.meta.url);
  const script = `
    import { indexRepo } from ${JSON.stringify(client)};
    const onProgress = () => process.kill(process.pid, 'SIGKILL');
    await indexRepo({ ...${JSON.stringify({ root, storePath })}, onProgress });
  `;
  const loader = import.meta.resolve('../support/typescript/register.mjs');
  const parent = spawn(process.execPath, [
    `--import=${loader}`,
    '--input-type=module',
    '-e',
    script,
  ]);
  // The indexer shares its parent's stderr, which therefore ends only when both are gone.
  const [[, signal]] = await Promise.all([once(parent, 'exit'), text(parent.stderr)]);
  t.is(signal, 'SIGKILL');
});
