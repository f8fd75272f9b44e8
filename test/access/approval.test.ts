import { readFileSync, renameSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { createHome, createRepo, failsWith } from '../support/index.ts';

test('an agent can only ask for a root, and the operator accepts it once', async (t) => {
  const home = createHome(t);
  const [notes, swapped, unwanted] = ['notes', 'swapped', 'unwanted'].map((name) =>
    createRepo(name, { 'a.txt': name }),
  );
  const agent = await home.agent();
  const ask = async (path) => (await agent.json('track_repository', { path })).results[0];
  const isRefused = async (args) => (await agent.call('track_repository', args)).isError;

  const { id, state } = await ask(notes);
  t.is(state, 'pending');
  t.true((await agent.call('read_file', { path: join(notes, 'a.txt') })).isError);
  for (const path of ['/', homedir(), home.path]) t.true(await isRefused({ path }), path);
  for (const wish of ['share', 'force']) t.true(await isRefused({ path: notes, [wish]: true }));
  t.like((await home.json(['approve'])).requests, [{ id, root: notes }]);

  t.like((await home.json(['approve', id])).repos, [{ name: 'notes', shared: false }]);
  t.regex(await agent.text('read_file', { path: 'notes/a.txt' }), /notes/);
  t.like(await ask(notes), { state: 'tracked', repo: 'notes' });
  failsWith(t, await home.run(['approve', id]), 1, /was settled, has expired or never existed/);

  const request = await ask(swapped);
  renameSync(swapped, `${swapped}-before`);
  symlinkSync(unwanted, swapped);
  failsWith(t, await home.run(['approve', request.id]), 1, /has become a link/);
  t.regex(await home.succeed(['approve', (await ask(unwanted)).id, '--deny']), /not be tracked/);
  t.true((await agent.call('read_file', { path: join(unwanted, 'a.txt') })).isError);

  const readOnly = await home.agent(['mcp', '--tools', 'readonly']);
  t.true((await readOnly.call('track_repository', { path: unwanted })).isError);
  const audit = readFileSync(join(home.path, 'audit.log'), 'utf8');
  t.regex(audit, /"event":"write","channel":"stdio","who":"local","what":"track_repository"/);
  t.regex(audit, /"what":"approve","outcome":"ok","paths":\["[^"]*notes"\]/);
  t.regex(audit, /"event":"refusal"[^\n]*"what":"track_repository"[^\n]*\n$/);
  t.notRegex(audit, /read_file/);
});
