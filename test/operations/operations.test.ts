import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import test from 'ava';
import { createTestAuthority } from '../../packages/rpc/src/testing/index.ts';
import { toolCall } from '../support/http.ts';
import { createRepo, eventually, failsWith, TestHome } from '../support/index.ts';
import { mountConfig, startService } from './service.ts';

const anyPort = '127.0.0.1:0';
const homes = { daemon: new TestHome(), region: new TestHome(), gateway: new TestHome() };
const shop = createRepo('shop', { 'cart.ts': 'export function privateWord() {}\n' });
const search = toolCall('search_symbols', { query: 'privateWord', format: 'json' });
const answerIn = (message) => JSON.parse(message.result.content[0].text);
const configs = {};
let daemon, region, gateway;

const searchAt = async (service, options = {}) =>
  answerIn(JSON.parse((await service.send('/mcp', { body: search, ...options })).text));
const reconfigure = (name, service, change) =>
  service.reloadAfter(() => mountConfig(homes[name], Object.assign(configs[name], change)));

test.before(async () => {
  const ca = await createTestAuthority();
  async function start(name, config, ...args) {
    const { folder } = await ca.issue(name, { role: name === 'daemon' ? 'daemon' : 'proxy' });
    configs[name] = { tls_dir: folder, ...config };
    mountConfig(homes[name], configs[name]);
    return startService(homes[name], args);
  }
  const repos = [{ path: shop, share: true }];
  daemon = await start(
    'daemon',
    { listen: anyPort, http: { addr: anyPort }, repos },
    'daemon',
    'start',
  );
  region = await start(
    'region',
    { peers: [`daemon@${daemon.listen}`] },
    'proxy',
    '--listen',
    anyPort,
  );
  gateway = await start(
    'gateway',
    { peers: [`region@${region.listen}`] },
    'proxy',
    '--http-addr',
    anyPort,
  );
  await eventually(async () => (await searchAt(gateway)).total === 1);
});
test.after.always(() => Promise.all(Object.values(homes).map((home) => home.close())));

test.serial(
  'one request id is in every log on the way, and the query and token are in none',
  async (t) => {
    const options = { body: search, headers: { 'x-request-id': 'trace-1' } };
    t.like(await gateway.send('/mcp', options), { headers: { 'x-request-id': 'trace-1' } });
    const token = readFileSync(join(homes.gateway.path, 'http-token'), 'utf8').trim();
    for (const [name, { log }] of Object.entries({ daemon, region, gateway })) {
      await eventually(() => log.some(({ request_id }) => request_id === 'trace-1'));
      const audit = readFileSync(join(homes[name].path, 'audit.log'), 'utf8');
      t.regex(audit, /"request_id":"trace-1"/, name);
      t.notRegex(audit + JSON.stringify(log), new RegExp(`privateWord|${token}`), name);
    }
  },
);

test.serial('metrics time tools, peers and calls from peers', async (t) => {
  const { text } = await gateway.send('/metrics');
  t.regex(text, /^gortex_tool_duration_seconds_count\{tool="search_symbols"\} [1-9]/m);
  t.regex(text, /^gortex_peer_duration_seconds_count\{peer="region"\} [1-9]/m);
  t.regex(text, /^gortex_certificate_expiry_timestamp_seconds\{use="grpc"\} \d{10}/m);
  t.regex(
    (await daemon.send('/metrics')).text,
    /^gortex_grpc_calls_total\{method=".*SearchSymbols",outcome="ok"\} [1-9]/m,
  );
});

test.serial(
  'a proxy follows its peers and its HTTP settings, and forgets an old peer',
  async (t) => {
    await reconfigure('gateway', gateway, {
      peers: [`daemon@${daemon.listen}`],
      http: { allowed_hosts: ['graph.test'] },
    });
    t.like(await searchAt(gateway, { headers: { host: 'graph.test' } }), { total: 1 });
    t.notRegex((await gateway.send('/metrics')).text, /peer="region"/);
    region.child.kill('SIGTERM');
    t.deepEqual(await region.exited, [0, null]);
  },
);

test.serial(
  'a bad or empty file leaves the last good settings, and is reported until it is mended',
  async (t) => {
    t.regex(
      (await daemon.reloadAfter(() => mountConfig(homes.daemon, ''))).problem,
      /missing or empty/,
    );
    const line = await daemon.reloadAfter(() => mountConfig(homes.daemon, '# Ours\nrepo: []\n'));
    t.regex(line.problem, /config\.yaml:2: repo is not a known key/);
    t.regex(await homes.daemon.succeed(['status']), /not applied.*config\.yaml:2: repo/);
    t.regex((await daemon.send('/metrics')).text, /^gortex_config_last_reload_successful 0$/m);
    t.like(await searchAt(gateway), { total: 1 });

    await reconfigure('daemon', daemon, {});
    t.regex((await daemon.send('/metrics')).text, /^gortex_config_last_reload_successful 1$/m);
  },
);

test.serial(
  'a listener stays while its new port is taken, and moves on SIGHUP once that is free',
  async (t) => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const addr = `127.0.0.1:${squatter.address().port}`;
    const { problem } = await reconfigure('daemon', daemon, { http: { addr }, listen: null });
    t.regex(problem, /the port is taken/);
    t.like(await daemon.send('/healthz'), { status: 200 });
    t.like(await searchAt(gateway), { total: 0, coverage: { complete: false } });

    await once(squatter.close(), 'close');
    t.like(await daemon.reloadAfter(() => daemon.child.kill('SIGHUP')), { level: 'info' });
    t.like(await daemon.send('/healthz', { url: `http://${addr}` }), { status: 200 });
    await t.throwsAsync(daemon.send('/healthz', { agent: false }), { code: 'ECONNREFUSED' });
    await reconfigure('daemon', daemon, { listen: daemon.listen });
    await eventually(async () => (await searchAt(gateway)).total === 1);
  },
);

test.serial('a command says so when the daemon is suspended', async (t) => {
  daemon.child.kill('SIGSTOP');
  const result = await homes.daemon.run(['status']);
  daemon.child.kill('SIGCONT');
  failsWith(t, result, 1, new RegExp(`suspended.*kill -CONT ${daemon.child.pid}`));
  await eventually(async () => (await searchAt(gateway)).total === 1);
});

test.serial(
  'on SIGTERM a proxy stops listening, finishes the call under way, and exits with 0',
  async (t) => {
    await reconfigure('gateway', gateway, { drain: { timeout_seconds: 120 } });
    const token = readFileSync(join(homes.gateway.path, 'http-token'), 'utf8').trim();
    const call = request(gateway.http, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        expect: '100-continue',
      },
    });
    await once(call, 'continue');

    gateway.child.kill('SIGTERM');
    await eventually(() =>
      gateway.send('/readyz', { agent: false }).then(
        () => false,
        () => true,
      ),
    );
    const [response] = await once(call.end(JSON.stringify(search)), 'response');
    t.like(answerIn(await json(response)), { total: 1, coverage: { complete: true } });
    t.deepEqual(await gateway.exited, [0, null]);
  },
);

test.serial(
  'a daemon serves on through its delay without being ready, and Ctrl-C ends the wait',
  async (t) => {
    await reconfigure('daemon', daemon, { drain: { delay_seconds: 300 } });
    const url = `http://${configs.daemon.http.addr}`;
    t.like(await daemon.send('/readyz', { url }), { status: 200 });
    daemon.child.kill('SIGTERM');
    await eventually(() => daemon.log.some(({ msg }) => msg === 'stopping'));
    t.like(await daemon.send('/readyz', { url }), { status: 503 });
    t.like(await searchAt(daemon, { url }), { total: 1 });
    daemon.child.kill('SIGINT');
    t.deepEqual(await daemon.exited, [0, null]);
  },
);
