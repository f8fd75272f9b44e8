import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import test from 'ava';
import {
  createHome,
  createRepo,
  eventually,
  failsWith,
  isRunning,
  program,
} from '../support/index.ts';

const request = (id, method, params = {}) =>
  `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;

test('the list of tools is small and read-only, and --tools limits listing and calling', async (t) => {
  const home = createHome(t);
  const { client } = await home.agent(['mcp', '--tools', 'readonly']);
  const { tools } = await client.listTools();
  t.true(tools.every(({ annotations }) => annotations.readOnlyHint));
  t.true(client.getInstructions().length < 2000);

  const narrow = await home.agent(['mcp', '--tools', 'get_symbol, read_file']);
  t.deepEqual(
    (await narrow.client.listTools()).tools.map(({ name }) => name),
    ['get_symbol', 'read_file'],
  );
  t.like(await narrow.call('search_text', { query: 'a' }), {
    isError: true,
    text: 'there is no tool "search_text"; use one of get_symbol, read_file',
  });
  failsWith(t, await home.run(['mcp', '--tools', 'nope']), 2, /there is no tool "nope"/);
});

test('a session survives a restart, and repeats only the reads that a killed daemon left', async (t) => {
  const home = createHome(t);
  await home.succeed(['track', createRepo('notes', { 'a.txt': 'needle' })]);
  const agent = await home.agent();
  await home.succeed(['daemon', 'restart']);
  t.is((await agent.json('search_text', { query: 'needle' })).total, 1);

  const { pid } = (await home.json(['status'])).daemon;
  process.kill(pid, 'SIGSTOP');
  const answer = agent.json('search_text', { query: 'needle' });
  const write = t.throwsAsync(
    agent.call('write_file', { path: 'notes/b.txt', content: 'needle' }),
    { message: /check whether the change was made/ },
  );
  await home.succeed(['--version']);
  process.kill(pid, 'SIGKILL');
  await write;
  t.is((await answer).total, 1);
});

test('it answers what was asked before its input ended, nonsense too, and then exits', async (t) => {
  const server = createHome(t).spawn(['mcp']);
  server.stdin.end(`nonsense\r\n\n${request(1, 'ping')}${request('two', 'tools/list')}`);
  const [output, exit] = await Promise.all([text(server.stdout), once(server, 'exit')]);
  t.like(
    output
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
    [{ error: { code: -32700 } }, { id: 1 }, { id: 'two' }],
  );
  t.deepEqual(exit, [0, null]);
});

test('it ends with its client, even if another process holds its input open', async (t) => {
  const env = { ...process.env, GORTEX_HOME: createHome(t).path };
  const script = 'sleep 60 | "$0" "$1" mcp & echo $!; wait';
  const client = spawn('sh', ['-c', script, process.execPath, program], { env, detached: true });
  t.teardown(() => process.kill(-client.pid!, 'SIGKILL'));
  const pid = Number(String((await once(client.stdout, 'data'))[0]));
  await eventually(() => existsSync(join(env.GORTEX_HOME, 'run/daemon.sock')));
  t.true(isRunning(pid));
  client.kill('SIGKILL');
  t.true(await eventually(() => !isRunning(pid)));
});
