import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import test from 'ava';
import {
  createFolder,
  createHome,
  createRepo,
  eventually,
  failsWith,
  isRunning,
  program,
} from '../support/index.ts';

const daemonOf = async (home, options?) => (await home.json(['status'], options)).daemon;
const modeOf = (path) => statSync(path).mode & 0o777;

test('racing commands start one daemon, on a private socket', async (t) => {
  const home = createHome(t);
  const daemons = await Promise.all([1, 2, 3, 4].map(() => daemonOf(home)));
  t.is(new Set(daemons.map(({ pid }) => pid)).size, 1);
  const [{ socket, pid }] = daemons;
  t.deepEqual([socket, dirname(socket), home.path].map(modeOf), [0o600, 0o700, 0o700]);
  failsWith(t, await home.run(['daemon', 'start']), 1, /already running.*gortex daemon stop/);

  t.deepEqual(await home.json(['daemon', 'stop']), { stopped: true });
  await eventually(() => !isRunning(pid));
  t.deepEqual(await home.json(['daemon', 'stop']), { stopped: false });
  t.regex(await home.succeed(['daemon', 'logs', '--lines', '1']), /^\{.*"msg":"stopping"\}\n$/);
});

test('a home too long for a socket address works', async (t) => {
  const home = createHome(t, join(createFolder(), 'é'.repeat(60), 'home'));
  const { socket, pid } = await daemonOf(home);
  t.deepEqual([socket, dirname(socket)].map(modeOf), [0o600, 0o700]);
  t.like(await daemonOf(home, { env: { TMPDIR: createFolder() } }), { pid });
});

test('SIGKILL, a stale socket and a garbled lock block nothing, and repos survive', async (t) => {
  const home = createHome(t);
  await home.succeed(['track', createRepo('notes', { 'a.txt': 'remember me' }), '--workspace=w']);
  const before = await home.json(['status']);
  process.kill(before.daemon.pid, 'SIGKILL');
  await eventually(() => !isRunning(before.daemon.pid));
  writeFileSync(join(home.path, 'run/daemon.lock'), 'garbled '.repeat(200));

  t.like(await home.json(['grep', 'remember']), { total: 1, coverage: { complete: true } });
  const { id, generation } = before.repos[0];
  t.like((await home.json(['sync'])).repos, [{ id, generation, workspace: 'w', state: 'ready' }]);
});

test('a daemon replaces a deleted socket, and ends when its home is deleted', async (t) => {
  const home = createHome(t);
  const { socket, pid } = await daemonOf(home);
  rmSync(socket);
  t.like(await daemonOf(home), { pid });
  rmSync(home.path, { recursive: true });
  t.true(await eventually(() => !isRunning(pid)));
});

test('nonsense on the socket harms nothing', async (t) => {
  const home = createHome(t);
  const { socket, pid } = await daemonOf(home);
  for (const line of ['not json\n', 'null\n', '{"operation":"constructor"}\n']) {
    const connection = connect(socket);
    connection.write(line);
    const [reply] = await once(connection, 'data');
    t.like(JSON.parse(reply), { kind: 'error' });
    connection.destroy();
  }
  t.like(await daemonOf(home), { pid });
});

test('a newer build replaces a background daemon, and reports one in the foreground', async (t) => {
  const newer = join(createFolder(), 'gortex.mjs');
  writeFileSync(newer, `import ${JSON.stringify(program)};`);
  const home = createHome(t);
  const old = await home.json(['daemon', 'start', '--detach', '--edges']);
  const replacement = await daemonOf(home, { program: newer });
  t.not(replacement.pid, old.pid);
  t.true(replacement.edges);
  t.like(await daemonOf(home), { pid: replacement.pid }, 'an older client leaves it alone');

  await home.succeed(['daemon', 'stop']);
  const foreground = home.spawn(['daemon', 'start']);
  await once(foreground.stderr, 'data');
  failsWith(t, await home.run(['status'], { program: newer }), 1, /older build.*restart/);
  foreground.kill('SIGTERM');
  t.deepEqual(await once(foreground, 'exit'), [0, null]);
});

test('start with options takes over from a daemon started on demand, and restart keeps them', async (t) => {
  const home = createHome(t);
  t.like(await daemonOf(home), { edges: false });
  const started = await home.json(['daemon', 'start', '--detach', '--edges']);
  t.true(started.edges);
  t.like(await home.json(['daemon', 'start', '--detach']), { pid: started.pid });
  const restarted = await home.json(['daemon', 'restart']);
  t.true(restarted.edges);
  t.not(restarted.pid, started.pid);
});

test('a bad config.yaml is reported with its line, and is left as it is', async (t) => {
  const home = createHome(t);
  const path = join(home.path, 'config.yaml');
  mkdirSync(home.path);
  writeFileSync(path, '# Mine\nfederaton:\n  edges: true\n');
  failsWith(t, await home.run(['status']), 1, /config\.yaml:2: federaton is not a known key; use /);
  failsWith(t, await home.run(['track', createRepo('a', {})]), 1, /federaton/);
  t.is(readFileSync(path, 'utf8'), '# Mine\nfederaton:\n  edges: true\n');
});

test('a mistake in config.yaml or in an option does not cost the running daemon', async (t) => {
  const home = createHome(t);
  await home.succeed(['daemon', 'start', '--detach', '--edges']);
  const withoutCertificate = ['daemon', 'start', '--detach', '--listen', '127.0.0.1:0'];
  failsWith(t, await home.run(withoutCertificate), 1, /tls\.crt is missing/);
  const { pid, edges } = await daemonOf(home);
  t.true(edges);

  writeFileSync(join(home.path, 'config.yaml'), 'repo: []\n');
  failsWith(t, await home.run(['daemon', 'restart']), 1, /repo is not a known key/);
  failsWith(t, await home.run(withoutCertificate), 1, /repo is not a known key/);
  t.like(await daemonOf(home), { pid });
});

test('sharing says when nobody can reach the daemon', async (t) => {
  const home = createHome(t);
  const tracked = await home.run(['track', '--share', createRepo('a', {})]);
  t.regex(tracked.stderr, /no peer can reach this daemon.*gortex join/);
  t.is((await home.run(['share', 'a'])).stderr, tracked.stderr);
  t.is((await home.run(['unshare', 'a'])).stderr, '');
  await home.succeed(['daemon', 'start', '--detach', '--http-addr', '127.0.0.1:0']);
  t.is((await home.run(['share', 'a'])).stderr, '');
});
