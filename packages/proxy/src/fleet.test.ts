import { createTestAuthority, listen } from '@gortex/rpc/testing';
import test from 'ava';
import { namesInCatalog, searchIn, startFleet } from './testing/fleets.ts';
import { startDaemon } from './testing/scripted-daemon.ts';

const ca = await createTestAuthority();
const [alphaTls, betaTls, proxyTls] = await Promise.all([
  ca.issue('alpha'),
  ca.issue('beta'),
  ca.issue('gateway', { role: 'proxy', groups: ['payments'] }),
]);

async function twoDaemons(t) {
  const alpha = await startDaemon(t, alphaTls, ['api']);
  const beta = await startDaemon(t, betaTls, ['web']);
  return { alpha, beta, fleet: await startFleet(t, proxyTls, [alpha, beta]) };
}

test('a search asks each peer once, and a narrowed one only the peer with the repo', async (t) => {
  const { alpha, beta, fleet } = await twoDaemons(t);
  t.deepEqual(await searchIn(fleet), { names: ['api', 'web'], gaps: [] });
  t.deepEqual(await searchIn(fleet, { repos: ['web'] }), { names: ['web'], gaps: [] });
  t.deepEqual([alpha.calls.length, beta.calls.length], [1, 2]);
});

test('a repo that was just shared is in the very next answer', async (t) => {
  const { alpha, beta, fleet } = await twoDaemons(t);
  alpha.share('billing');
  t.deepEqual(await searchIn(fleet, { repos: ['billing'] }), { names: ['billing'], gaps: [] });
  beta.share('docs');
  t.deepEqual(await namesInCatalog(fleet), ['api', 'billing', 'docs', 'web']);
  beta.share('api');
  t.deepEqual((await searchIn(fleet)).names, ['api', 'billing', 'docs', 'web']);
});

test('a repo that was just unshared leaves no trace in the very next answer', async (t) => {
  const { alpha, beta, fleet } = await twoDaemons(t);
  alpha.unshare('api');
  await t.throwsAsync(searchIn(fleet, { repos: ['api'] }), { code: 'not_found' });
  beta.unshare('web');
  t.deepEqual(await namesInCatalog(fleet), []);
});

test('a replica stands in at once for a checkout that was just unshared', async (t) => {
  const alpha = await startDaemon(t, alphaTls, ['api']);
  const beta = await startDaemon(t, betaTls, ['api']);
  const fleet = await startFleet(t, proxyTls, [alpha, beta]);
  alpha.unshare('api');
  t.deepEqual(await searchIn(fleet), { names: ['api'], gaps: [] });
});

test('a replica that was just shared stands in for a peer that is down', async (t) => {
  const { alpha, beta, fleet } = await twoDaemons(t);
  beta.share('api');
  await alpha.close();
  t.deepEqual(await searchIn(fleet, { repos: ['api'] }), { names: ['api'], gaps: [] });
});

test("one caller's catalog is never shown to a caller with other groups", async (t) => {
  const { alpha, fleet } = await twoDaemons(t);
  alpha.share('ledger', 'payments');
  alpha.share('payroll', 'people');
  t.deepEqual(await namesInCatalog(fleet, { groups: ['people'] }), ['api', 'web']);
  t.deepEqual(await namesInCatalog(fleet), ['api', 'ledger', 'web']);

  await alpha.close();
  t.deepEqual((await searchIn(fleet)).gaps, ['down alpha api ledger']);
  t.deepEqual((await searchIn(fleet, { groups: ['people'] })).gaps, ['down alpha api']);
  t.deepEqual((await searchIn(fleet, { groups: [] })).gaps, ['down alpha']);
});

test('peers come and go while it runs', async (t) => {
  const { alpha, beta, fleet } = await twoDaemons(t);
  fleet.setPeers([beta.peer]);
  t.deepEqual(await searchIn(fleet), { names: ['web'], gaps: [] });
  fleet.setPeers([beta.peer, alpha.peer, alpha.peer]);
  t.deepEqual(await searchIn(fleet), { names: ['api', 'web'], gaps: [] });

  const statuses = await fleet.statuses();
  t.is(statuses.length, 2);
  t.like(statuses[1], { name: 'alpha', address: `127.0.0.1:${alpha.address.port}`, health: 'up' });
  t.like(statuses[1].repos, [{ name: 'api' }]);
  t.true(statuses[1].latencyMs > 0);
});

test('peers that share a certificate are told apart by their addresses', async (t) => {
  const first = await startDaemon(t, alphaTls, ['api']);
  const second = await startDaemon(t, alphaTls, ['web']);
  const fleet = await startFleet(t, proxyTls, [first, second]);
  await second.close();
  t.deepEqual(await searchIn(fleet), {
    names: ['api'],
    gaps: [`down alpha@127.0.0.1:${second.address.port} web`],
  });
});

test('proxies in a ring neither loop nor repeat rows, and forget what is unshared', async (t) => {
  const alpha = await startDaemon(t, alphaTls, ['api']);
  const beta = await startDaemon(t, betaTls, ['web']);
  const east = await startFleet(t, proxyTls, []);
  const west = await startFleet(t, proxyTls, []);
  const eastListener = await listen(t, east.reader, proxyTls);
  const westListener = await listen(t, west.reader, proxyTls);
  east.setPeers([alpha.peer, westListener.peer, eastListener.peer]);
  west.setPeers([beta.peer, eastListener.peer, alpha.peer]);

  for (const fleet of [east, west, east, west]) {
    t.deepEqual(await searchIn(fleet), { names: ['api', 'web'], gaps: [] });
  }
  beta.unshare('web');
  for (const fleet of [east, west]) t.deepEqual(await namesInCatalog(fleet), ['api']);
});

test('a proxy behind a proxy names the daemon that is down', async (t) => {
  const { beta, fleet: inner } = await twoDaemons(t);
  const outer = await startFleet(t, proxyTls, [await listen(t, inner.reader, proxyTls)]);
  await beta.close();
  t.deepEqual(await searchIn(outer), { names: ['api'], gaps: ['down beta web'] });
});
