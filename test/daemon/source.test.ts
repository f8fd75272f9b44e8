import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { createRepo, eventually, TestHome, writeFiles } from '../support/index.ts';

const home = new TestHome();
test.after.always(() => home.close());

async function agentIn(name, files, prepare = (_root) => {}) {
  const root = createRepo(name, files);
  prepare(root);
  await home.succeed(['track', root]);
  return { root, agent: await home.agent(['mcp'], { cwd: root }) };
}

test('only indexed files can be read or searched', async (t) => {
  const outside = createRepo('outside', { 'a.txt': 'hidden-value' });
  const hidden = {
    '.env': 'KEY=hidden-value',
    'ignored.txt': 'hidden-value',
    '.git/config': '# hidden-value',
  };
  const { root, agent } = await agentIn(
    'guarded',
    { ...hidden, '.gitignore': 'ignored.txt', 'a.txt': 'open' },
    (root) => {
      symlinkSync(join(outside, 'a.txt'), join(root, 'out.txt'));
      symlinkSync(outside, join(root, 'out'));
      symlinkSync('.env', join(root, 'env.txt'));
    },
  );

  t.regex(await agent.text('read_file', { path: join(root, 'a.txt') }), /^1\topen$/m);
  for (const file of [
    ...Object.keys(hidden),
    'out.txt',
    'out/a.txt',
    'env.txt',
    `../../${outside}/a.txt`,
    'a.txt\0',
  ]) {
    for (const path of [file, `guarded/${file}`, `${root}/${file}`]) {
      const { text, isError } = await agent.call('read_file', { path });
      t.true(isError, path);
      t.notRegex(text, /hidden-value/);
    }
  }
  t.true((await agent.call('read_file', { path: join(outside, 'a.txt') })).isError);
  t.is((await agent.json('search_text', { query: 'hidden-value' })).total, 0);
});

test('a link or a pipe put in the place of an indexed file is not read', async (t) => {
  const outside = createRepo('outside', { 'a.txt': 'swapped-value' });
  const files = {
    'a.txt': 'a',
    'b.txt': 'b',
    'pipe.txt': 'p',
    'folder/a.txt': 'a',
    '.env': 'swapped-value',
  };
  const { root, agent } = await agentIn('swapped', files);
  for (const file of ['a.txt', 'b.txt', 'pipe.txt']) rmSync(join(root, file));
  symlinkSync(join(outside, 'a.txt'), join(root, 'a.txt'));
  symlinkSync('.env', join(root, 'b.txt'));
  execFileSync('mkfifo', [join(root, 'pipe.txt')]);
  renameSync(join(root, 'folder'), join(root, 'moved'));
  symlinkSync(outside, join(root, 'folder'));

  const reads = ['a.txt', 'b.txt', 'pipe.txt', 'folder/a.txt'].map((file) =>
    agent.call('read_file', { path: `swapped/${file}` }),
  );
  for (const { text } of await Promise.all(reads))
    t.regex(text, /^Incomplete \(stale\)|no indexed file/);
  t.notRegex(JSON.stringify(await Promise.all(reads)), /swapped-value/);
  t.is((await agent.json('search_text', { query: 'swapped-value' })).total, 0);
});

test("a changed file never gives another function's body, and is indexed again", async (t) => {
  const first = 'export function first() {\n  return 1;\n}\n';
  const second = 'export function second() {\n  return first();\n}\n';
  const { root, agent } = await agentIn('edited', { 'a.ts': first + second });
  writeFiles(root, { 'a.ts': second + first });

  // Whether the change is indexed by now is a race, and either answer has to be honest.
  const { results, coverage } = await agent.json('get_symbol', { id: 'first' });
  t.true(results[0].source === first.trimEnd() || coverage.missing[0].reason === 'stale');
  t.notRegex(results[0].source ?? '', /second/);
  t.regex(await agent.text('read_file', { path: 'a.ts' }), /^1\texport function second/m);
  const source = await eventually(
    async () => (await agent.json('get_symbol', { id: 'first' })).results[0].source,
  );
  t.is(source, first.trimEnd());
});

test('syntax errors, legacy encodings and deep nesting stop nothing', async (t) => {
  const { agent } = await agentIn('rough', {
    'broken.ts': 'export function broken( {{{',
    'deep.ts': `export const deep = ${'[\n'.repeat(20_000)}${']\n'.repeat(20_000)};`,
    'deep.py': `deep = ${'(\n'.repeat(20_000)}1${')\n'.repeat(20_000)}`,
    'latin.py': Buffer.from('def greet():\r\n    return "caf\xe9"\r\n', 'latin1'),
    'bom.ts': '\ufeffexport function marked() {}\r\n',
  });
  t.like((await agent.json('get_symbol', { id: 'greet' })).results, [
    { source: 'def greet():\n    return "caf\ufffd"' },
  ]);
  t.like((await agent.json('get_symbol', { id: 'marked' })).results, [
    { source: 'export function marked() {}' },
  ]);
  t.regex(await home.succeed(['status', '--skipped']), /^rough\/broken\.ts: not fully parsed: /m);
});

test('a runaway regex is stopped, while other queries go on', async (t) => {
  const { agent } = await agentIn('runaway', { 'a.txt': `${'a'.repeat(80)}!\n` });
  const order = [];
  const runaway = agent
    .call('search_text', { query: '^(a+)+$', regex: true })
    .finally(() => order.push('regex'));
  await agent.text('read_file', { path: 'a.txt' }).finally(() => order.push('read'));
  const { text, isError } = await runaway;
  t.true(isError);
  t.regex(text, /takes too long to match; avoid nested repeats/);
  t.deepEqual(order, ['read', 'regex']);
  t.is((await agent.json('search_text', { query: 'a+!', regex: true })).total, 1);
});

test('control characters in a repo never reach the output', async (t) => {
  const line = 'loud \x1b]0;title\x07 \x9b2J \u202e \u2028 end';
  const { root, agent } = await agentIn('loud', { 'a\x1b[2J\nb.txt': line, '\x1b[2J.pem': '' });
  const commands = [
    ['grep', 'loud'],
    ['grep', 'loud', '--json'],
    ['status', '--skipped'],
    ['status', '--json'],
  ];
  for (const command of commands) {
    const output = await home.succeed(command, { cwd: root });
    t.notRegex(output, /[^\P{Cc}\n]|[\u202e\u2028]/u);
    t.regex(output, /\\u001b\[2J/);
  }
  t.like((await agent.json('search_text', { query: 'loud' })).results, [{ text: line }]);
});
