import { renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { createRepo, writeFiles } from '../../../../test/support/folders.ts';
import { FileCache } from './file-cache.ts';
import { searchFiles } from './search-files.ts';

const defaults = {
  regex: false,
  ignoreCase: false,
  glob: '',
  limit: 100,
  after: { path: '', line: 0 },
};

function searchable(contents, cacheBytes = 1e6) {
  const root = createRepo('repo', contents);
  const files = Object.keys(contents)
    .toSorted()
    .map((path) => {
      const { size, mtimeMs } = statSync(join(root, path));
      return { path, location: join(root, path), size, modifiedMs: mtimeMs };
    });
  const cache = new FileCache(cacheBytes);
  const search = (query, options = {}, signal = new AbortController().signal) =>
    searchFiles(files, { ...defaults, query, ...options }, cache, signal);
  const places = async (...args) =>
    (await search(...args)).lines.map(({ path, line }) => `${path}:${line}`);
  return { root, search, places };
}

test('pages by path and line, and counts every match, whatever the size of the cache', async (t) => {
  for (const cacheBytes of [1, 1000, 1e6]) {
    const { search, places } = searchable(
      { a: 'hit\r\nno\r\nhit hit', b: '\ufeffhit\n', c: 'hit' },
      cacheBytes,
    );
    t.deepEqual(await places('^hit$', { regex: true }), ['a:1', 'b:1', 'c:1']);
    const page = { limit: 2, after: { path: 'a', line: 1 } };
    t.deepEqual(await places('hit', page), ['a:3', 'b:1']);
    t.like(await search('hit', page), { total: 4, changed: false });
  }
});

test('finds each line of a file of many blocks, with its number', async (t) => {
  const lines = Array.from({ length: 3000 }, (_, index) => `é😀 line-${index + 1}.`);
  const { search, places } = searchable({ a: `\n${lines.slice(1).join('\r\n')}` });
  t.like(await search('LINE', { ignoreCase: true }), { total: 2999 });
  t.deepEqual(await places('^$', { regex: true }), ['a:1']);
  for (const line of [2, 137, 1500, 3000])
    t.deepEqual(await places(`line-${line}.`), [`a:${line}`]);
});

test('globs match as in an ignore file', async (t) => {
  const { places } = searchable({
    'a.go': 'x',
    'src/b.go': 'x',
    'src/.c.ts': 'x',
    'lib/src/d.ts': 'x',
  });
  const expected = {
    '*.go': ['a.go:1', 'src/b.go:1'],
    '!*.go': ['lib/src/d.ts:1', 'src/.c.ts:1'],
    'src/*.{go,ts}': ['src/.c.ts:1', 'src/b.go:1'],
    './lib': ['lib/src/d.ts:1'],
    'lib/': ['lib/src/d.ts:1'],
  };
  for (const [glob, found] of Object.entries(expected))
    t.deepEqual(await places('x', { glob }), found, glob);
});

test('sees a change or a deletion that the index does not know of', async (t) => {
  const { root, search, places } = searchable({ a: 'before', b: 'before' });
  t.deepEqual(await places('before'), ['a:1', 'b:1']);
  writeFiles(root, { a: '\nafterwards' });
  rmSync(join(root, 'b'));
  t.deepEqual(await places('afterwards'), ['a:2']);
  t.like(await search('before'), { total: 0, changed: true });
});

test('follows no link that took the place of a file or a folder', async (t) => {
  const outside = createRepo('outside', { b: 'private' });
  const { root, places } = searchable({ a: 'public', 'folder/b': 'public' });
  t.deepEqual(await places('p'), ['a:1', 'folder/b:1']);
  rmSync(join(root, 'a'));
  symlinkSync(join(outside, 'b'), join(root, 'a'));
  renameSync(join(root, 'folder'), join(root, 'moved'));
  symlinkSync(outside, join(root, 'folder'));
  t.deepEqual(await places('p'), []);
});

test('a cancelled search stops', async (t) => {
  const { search } = searchable({ a: 'x\n'.repeat(300_000), b: 'x' });
  await t.throwsAsync(search('x', {}, AbortSignal.abort()), { name: 'AbortError', any: true });
});
