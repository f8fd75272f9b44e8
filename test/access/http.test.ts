import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import test from 'ava';
import { createTestAuthority } from '../../packages/rpc/src/testing/index.ts';
import { sendHttp, toolCall } from '../support/http.ts';
import { createHome, createRepo, eventually, failsWith, writeFiles } from '../support/index.ts';

const start = ['daemon', 'start', '--detach'];
const loopback = ['--http-addr', '127.0.0.1:0'];
const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
const statusWith = async (url, token) => (await sendHttp(url, { token, body: ping })).status;

async function connect(t, url, token) {
  const client = new Client({ name: 'gortex-test', version: '0' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  t.teardown(() => client.close());
  return client;
}

test('a token is made on first use, and tokens with groups come and go without a restart', async (t) => {
  const home = createHome(t);
  const { http: url, http_token_file: tokenFile } = await home.json([...start, ...loopback]);
  const roots = ['open', 'limited', 'private'].map((name) =>
    createRepo(name, { 'a.txt': 'needle' }),
  );
  await home.succeed(['track', ...roots]);
  await home.succeed(['share', 'limited', '--with', 'payments', '--with', 'audit']);
  await home.succeed(['track', roots[0], roots[1], '--share']);
  t.regex(readFileSync(join(home.path, 'config.yaml'), 'utf8'), /share: \[ ?payments, audit ?\]/);

  const reposSeenBy = async (token) => {
    const request = { name: 'search_text', arguments: { query: 'needle', format: 'json' } };
    const { content } = await (await connect(t, url, token)).callTool(request);
    return JSON.parse(content[0].text)
      .results.map(({ repo }) => repo)
      .sort();
  };
  const operator = readFileSync(tokenFile, 'utf8').trim();
  t.is(statSync(tokenFile).mode & 0o777, 0o600);
  t.is(await statusWith(url, undefined), 401);
  t.deepEqual(await reposSeenBy(operator), ['limited', 'open', 'private']);
  const { tools } = await (await connect(t, url, operator)).listTools();
  t.true(tools.every(({ annotations }) => annotations.readOnlyHint));
  const write = toolCall('track_repository', { path: roots[0] });
  t.regex((await sendHttp(url, { token: operator, body: write })).text, /there is no tool/);

  const plain = (await home.succeed(['token', 'create', 'plain'])).trim();
  const { token } = await home.json(['token', 'create', 'ci', '--group', 'audit', '--days', '1']);
  t.deepEqual(await reposSeenBy(plain), ['open']);
  t.deepEqual(await reposSeenBy(token), ['limited', 'open']);
  t.regex(await home.succeed(['token', 'list']), /^ci +audit .*\nplain +- .* never$/m);
  for (const name of readdirSync(home.path, { recursive: true })) {
    const path = join(home.path, name);
    t.false(
      name.includes(token) || (statSync(path).isFile() && readFileSync(path).includes(token)),
    );
  }
  await home.succeed(['token', 'revoke', 'ci']);
  t.deepEqual([await statusWith(url, token), await statusWith(url, plain)], [401, 200]);

  const metrics = (await sendHttp(url, { path: '/metrics', token: plain })).text;
  t.regex(metrics, /^gortex_tool_duration_seconds_count\{tool="search_text"\} 3$/m);
  t.regex(metrics, /^gortex_repos\{state="ready"\} 1$/m);
  t.regex(metrics, /^gortex_index_lag_seconds [\d.]+$/m);
});

test('a given token survives a restart and is never shown, and --tools holds', async (t) => {
  const home = createHome(t);
  const flags = ['--http-auth-token', 'given-token', '--tools', 'read_file'];
  await home.succeed([...start, ...loopback, ...flags]);
  const status = await home.json(['daemon', 'restart']);
  t.notRegex(JSON.stringify(status) + readFileSync(join(home.path, 'daemon.log')), /given-token/);
  const client = await connect(t, status.http, 'given-token');
  t.deepEqual(
    (await client.listTools()).tools.map(({ name }) => name),
    ['read_file'],
  );
  t.like(await client.callTool({ name: 'search_text', arguments: { query: 'a' } }), {
    content: [{ text: 'there is no tool "search_text"; use one of read_file' }],
  });
});

test('config.yaml sets up HTTPS, with the token in a file', async (t) => {
  const home = createHome(t);
  const { folder, authority: ca } = await (await createTestAuthority()).issue('graph.test');
  writeFiles(home.path, {
    'config.yaml': `http:\n  addr: 127.0.0.1:0\n  tls_dir: ${folder}\n  auth_token_file: secret\n`,
    secret: '\ufefffirst\r\n',
  });
  const { http: url } = (await home.json(['status'])).daemon;
  const secure = {
    ca,
    servername: 'graph.test',
    headers: { host: 'graph.test' },
    path: '/metrics',
  };
  t.regex((await sendHttp(url, { ...secure, token: 'first' })).text, /\{use="https"\} \d{10}/);
  writeFiles(home.path, { secret: 'second' });
  t.like(await sendHttp(url, { ...secure, token: 'first' }), { status: 401 });
  t.like(await sendHttp(url, { ...secure, token: 'second' }), { status: 200 });
});

test('a proxy takes its token from the environment, and is not ready without a peer', async (t) => {
  const home = createHome(t);
  const { folder } = await (await createTestAuthority()).issue('gateway');
  const peer = await createHome(t).json([...start, ...loopback]);
  // What answers there is not a gortex peer, so the peer is never up.
  const flags = ['--peer', `alpha@${new URL(peer.http).host}`, '--tls-dir', folder, ...loopback];
  const proxy = home.spawn(['proxy', ...flags], { env: { GORTEX_HTTP_TOKEN: 'from-environment' } });
  let output = '';
  proxy.stderr.on('data', (chunk) => (output += chunk));
  const [, url] = await eventually(() => /MCP on (\S+) /.exec(output));

  t.like(await sendHttp(url, { path: '/healthz' }), { status: 200 });
  t.like(await sendHttp(url, { path: '/readyz' }), { status: 503 });
  const token = 'from-environment';
  await sendHttp(url, { token, body: toolCall('search_symbols', { query: 'a' }) });
  const { text } = await sendHttp(url, { path: '/metrics', token });
  t.regex(text, /^gortex_peer_up\{peer="alpha"\} 0$/m);
  t.regex(text, /^gortex_tool_calls_total\{tool="search_symbols",outcome="partial"\} 1$/m);
  proxy.kill('SIGTERM');
  t.deepEqual(await once(proxy, 'exit'), [0, null]);
});

test('unsafe settings are refused before anything listens', async (t) => {
  const home = createHome(t);
  const exposed = ['daemon', 'start', '--http-addr', '0.0.0.0:0'];
  failsWith(t, await home.run(exposed), 1, /not a loopback address.*--http-tls-dir/);
  const weak = [...exposed, '--http-behind-tls-proxy', '--http-auth-token', 'short'];
  failsWith(t, await home.run(weak), 2, /at least 16/);
  const anyOrigin = ['daemon', 'start', ...loopback, '--http-allowed-origin', '*'];
  failsWith(t, await home.run(anyOrigin), 2, /"\*" is not an origin/);
});
