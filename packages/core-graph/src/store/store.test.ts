import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import test from 'ava';
import Database from 'better-sqlite3';
import {
  checkoutOf,
  gaps,
  search,
  shopRepo,
  sourceOver,
  temporaryStorePath,
} from '../testing/index.ts';
import { writeSpec } from '../testing/repo-spec.ts';
import {
  createIndexWriter,
  createRepoReader,
  openStore,
  readFingerprint,
  readIndexedFiles,
} from './index.ts';

const file = {
  id: 1,
  path: 'a.ts',
  language: 'typescript',
  size: 3,
  modifiedMs: 1.5,
  changedMs: 2.5,
  hash: 'abc',
  verbatim: true,
  problem: undefined,
  facts: Buffer.from([1, 2]),
};

function build(path = temporaryStorePath()) {
  const writer = createIndexWriter(path);
  writeSpec(shopRepo, writer);
  writer.commit('first');
  return path;
}

const filesBeside = (path) =>
  readdirSync(dirname(path)).filter((name) => name.startsWith(basename(path)));

test('file rows, their facts and the fingerprint are read back', (t) => {
  const path = temporaryStorePath();
  const writer = createIndexWriter(path);
  const files = Array.from({ length: 250 }, (_, index) => ({
    ...file,
    id: index + 1,
    path: `${index}.ts`,
  }));
  for (const each of files.toReversed()) writer.addFile(each);
  writer.addSkipped({ path: 'big.bin', reason: 'binary' });
  writer.commit('seen');
  t.deepEqual(readIndexedFiles(path), files);
  t.is(readFingerprint(path), 'seen');
  t.deepEqual(openStore(path).skipped(), [{ path: 'big.bin', reason: 'binary' }]);
});

test('a rebuild is seen only once it is committed, and not by a store that is open', (t) => {
  const path = build();
  const before = openStore(path);
  const writer = createIndexWriter(path);
  writer.addFile(file);
  t.is(openStore(path).files().length, 5);
  writer.commit('second');
  t.is(openStore(path).files().length, 1);
  t.is(before.files().length, 5);
  t.not(openStore(path).summary.generation, before.summary.generation);
});

test('a rebuild that is aborted, fails or is killed leaves the old index and no litter', (t) => {
  const path = build();
  writeFileSync(`${path}.draft-1`, 'left by a killed run');
  createIndexWriter(path).abort();
  const failing = createIndexWriter(path);
  failing.addFile(file);
  failing.addFile(file);
  t.throws(() => failing.commit('second'), { any: true, code: 'SQLITE_CONSTRAINT_PRIMARYKEY' });
  t.is(readFingerprint(path), 'first');
  t.deepEqual(
    filesBeside(path).filter((name) => !/-(wal|shm)$/.test(name)),
    [basename(path)],
  );
});

for (const [title, spoil] of Object.entries({
  'of another format': (path) => new Database(path).exec('PRAGMA user_version = 999').close(),
  'cut short': (path) => truncateSync(path, 8192),
  empty: (path) => truncateSync(path, 0),
  'not a database': (path) => writeFileSync(path, 'text '.repeat(500)),
})) {
  test(`an index that is ${title} has to be rebuilt, and can be`, (t) => {
    const path = build();
    spoil(path);
    t.is(openStore(path), undefined);
    t.deepEqual(readIndexedFiles(path), []);
    t.is(openStore(build(path)).summary.fileCount, 5);
  });
}

test('a lock is an error and not damage', (t) => {
  const path = build();
  const holder = new Database(path).exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
  t.throws(() => openStore(path), { code: 'unavailable', message: /locked/ });
  holder.close();
  t.truthy(openStore(path));
});

test('damage that a query finds is a gap, and is reported for a rebuild', async (t) => {
  const path = build();
  const database = new Database(path);
  const page = database
    .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'symbols'")
    .pluck()
    .get();
  database.close();
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096));
  const store = openStore(path);
  let reports = 0;
  const reader = createRepoReader({
    checkout: () => checkoutOf(shopRepo),
    store: () => store,
    source: sourceOver(new Map()),
    onDamage: () => reports++,
  });
  t.deepEqual(gaps(await search(reader, 'cart')), ['failed shop']);
  t.is(reports, 1);
});
