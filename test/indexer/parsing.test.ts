import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { writeFiles } from '../support/folders.ts';
import { createIndexedRepo } from './indexed-repo.ts';

const graphTables = [
  'symbols',
  'names',
  'sites',
  'links',
  'trails',
  'entries',
  'packages',
  'facts',
];

test('only changed files are parsed again, and the result equals a rebuild', async (t) => {
  const repo = createIndexedRepo({
    'a.py': 'def first(): pass\n',
    'b.py': 'from a import second\ndef caller(): second()\n',
    'c.py': 'def gone(): pass\n',
    'd.py': 'def broken(:\n',
  });
  const dump = () => [
    repo.problems(),
    ...graphTables.map((table) => repo.query(`SELECT * FROM ${table}`)),
  ];
  t.is((await repo.index()).parsed, 4);
  writeFiles(repo.root, { 'a.py': 'def second(): pass\n' });
  rmSync(join(repo.root, 'c.py'));
  t.is((await repo.index()).parsed, 1);
  const updated = dump();
  rmSync(repo.storePath);
  t.is((await repo.index()).parsed, 3);
  t.deepEqual(updated, dump());
});

test('facts cached by another build are not used', async (t) => {
  const repo = createIndexedRepo({ 'a.py': 'def first(): pass\n' });
  await repo.index();
  repo.query("UPDATE summary SET fingerprint = 'older' || fingerprint");
  t.like(await repo.index(), { changed: true, parsed: 1 });
});

test('a BOM and CRLF change nothing', async (t) => {
  const source = 'def first():\n    """Does one thing."""\n    second()\ndef second(): pass\n';
  const [clean, saved] = await Promise.all(
    [source, `\uFEFF${source.replaceAll('\n', '\r\n')}`].map(async (text) => {
      const repo = createIndexedRepo({ 'a.py': text });
      await repo.index();
      return [
        repo.query('SELECT * FROM symbols'),
        repo.query('SELECT * FROM sites'),
        repo.problems(),
      ];
    }),
  );
  t.deepEqual(saved, clean);
});

test('a syntax error or a legacy encoding is noted, and the symbols are kept', async (t) => {
  const repo = createIndexedRepo({
    'broken.py': 'def before(): pass\n)\n',
    'deep.py': `def deep(): return ${'('.repeat(20_000)}1${')'.repeat(20_000)}\n`,
    'latin.py': Buffer.from('# café\ndef legacy(): pass\n', 'latin1'),
  });
  await repo.index();
  t.deepEqual(repo.symbols(), ['before', 'deep', 'legacy']);
  t.deepEqual(Object.keys(repo.problems()), ['broken.py', 'latin.py']);
});

test('a crash in native code costs one file', async (t) => {
  const repo = createIndexedRepo({
    'a.ts': 'export function before() {}',
    // Deep enough to overflow the stack under oxc-parser.
    'b.ts': '[\n'.repeat(2_000_000),
    'c.ts': 'export function after() {}',
  });
  await repo.index();
  t.deepEqual(repo.symbols(), ['before', 'after']);
  t.deepEqual(Object.keys(repo.problems()), ['b.ts']);
  t.regex(repo.problems()['b.ts'], /crashed/);
});
