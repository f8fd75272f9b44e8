import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { FolderWatcher } from './folder-watcher.ts';

test('a folder that cannot be watched is reported, and tried again', (t) => {
  const root = join(mkdtempSync(join(tmpdir(), 'gortex-watch-')), '/');
  const watcher = new FolderWatcher(() => {});
  t.teardown(() => rmSync(root, { recursive: true }));
  const folders = [root, `${root}loop/`, `${root}deleted-meanwhile/`];
  symlinkSync('loop', `${root}loop`);
  t.deepEqual(watcher.follow(folders), [root]);
  t.regex(watcher.problem, /^1 of 3 folders are polled and not watched \(.*ELOOP/);

  rmSync(`${root}loop`);
  mkdirSync(`${root}loop`);
  t.deepEqual(watcher.follow(folders), [`${root}loop/`]);
  t.is(watcher.problem, undefined);
  watcher.follow([]);
});
