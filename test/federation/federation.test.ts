import test from 'ava';
import { loadTlsFolder, parsePeer } from '../../packages/rpc/src/index.ts';
import { methodDefinition } from '../../packages/rpc/src/protocol/graph-service.ts';
import { connectBare } from '../../packages/rpc/src/testing/index.ts';
import { eventually } from '../support/index.ts';
import { createOrganisation } from './organisation.ts';
import { billing, client, payroll, shipping, storefront } from './repos.ts';

const organisation = await createOrganisation();
let alpha, beta, gateway, proxy;

const orders = { query: 'order', kind: 'function' };
const allOrders = ['ShipOrder@beta', 'fetchOrder@alpha', 'refund_order@alpha', 'showOrder@beta'];
const placed = ({ results }) => results.map(({ name, daemon }) => `${name}@${daemon}`).toSorted();
const sites = ({ results }) => results.map(({ id, line }) => `${id}:${line}`);
const ownCall = 'client/src/index.ts::fetchLatest:6';
const crossingCall = 'storefront/src/page.ts::showOrder:4';

test.before(async () => {
  [alpha, beta, gateway] = await Promise.all([
    organisation.addDaemon('alpha', [client(), billing()]),
    organisation.addDaemon('beta', [storefront(), shipping()]),
    organisation.addProxyHost('gateway'),
  ]);
  await alpha.succeed(['track', payroll()]);
  proxy = await gateway.proxyAgent([alpha, beta]);
});
test.after.always(() => organisation.close());

test.serial('an agent searches, reads and finds callers on both daemons', async (t) => {
  const found = await proxy.json('search_symbols', orders);
  t.deepEqual(placed(found), allOrders);
  t.true(found.coverage.complete);
  for (const { commit } of found.coverage.sources) t.regex(commit, /^[\da-f]{40}$/);

  t.regex(await proxy.text('get_symbol', { id: 'refund_order' }), /def refund_order\(order\):/);
  t.regex(await proxy.text('read_file', { path: 'shipping/ship.go' }), /func Dispatch\(\)/);
  t.deepEqual(sites(await proxy.json('get_callers', { id: 'refund_order' })), [
    'billing/billing/views.py::cancel:5',
  ]);
  t.deepEqual(sites(await proxy.json('get_callers', { id: 'ShipOrder' })), [
    'shipping/ship.go::Dispatch:6',
  ]);
});

test.serial('a runaway regex is a limit that each daemon explains', async (t) => {
  const query = '(.*)*(.*)*(.*)*[#@]{9}';
  const { coverage } = await proxy.json('search_text', { query, regex: true });
  t.like(coverage.missing[0], { reason: 'limit' });
  t.regex(coverage.missing[0].detail, /takes too long to match/);
});

test.serial('a mistake in a query is one error, not a gap for each daemon', async (t) => {
  const mistakes = [
    ['search_text', { query: '(', regex: true }],
    ['search_symbols', { query: 'order', repo: 'nowhere' }],
    ['read_file', { path: 'client/missing.ts' }],
    ['read_file', { path: 'client/../payroll/salaries.ts' }],
    ['get_callers', { id: 'noSuchFunction' }],
  ];
  for (const [tool, args] of mistakes) {
    const { isError, text } = await proxy.call(tool, args);
    t.true(isError, text);
  }
});

test.serial('with edges off none crosses a daemon, and the answer says so', async (t) => {
  const callers = await proxy.json('get_callers', { id: 'fetchOrder' });
  t.deepEqual(sites(callers), [ownCall]);
  t.like(callers.coverage, { complete: false, missing: [{ reason: 'edges_off' }] });
  t.regex(await proxy.text('get_callers', { id: 'fetchOrder' }), /federation\.edges/);
});

test.serial('with edges on they cross daemons, but not into an unshared repo', async (t) => {
  const joined = await gateway.proxyAgent([alpha, beta], '--edges');
  const callers = await joined.json('get_callers', { id: 'fetchOrder' });
  t.deepEqual(sites(callers), [ownCall, crossingCall]);
  t.true(callers.coverage.complete);
  t.like((await joined.json('get_callees', { id: 'showOrder' })).results, [
    { name: 'fetchOrder', repo: 'client', daemon: 'alpha' },
  ]);
});

test.serial('an unshared repo cannot be told from one that does not exist', async (t) => {
  const questions = (repo, name) => [
    ['search_symbols', { query: name }],
    ['search_symbols', { query: 'order', repo }],
    ['search_text', { query: name }],
    ['get_symbol', { id: `${repo}/salaries.ts::${name}` }],
    ['read_file', { path: `${repo}/salaries.ts` }],
  ];
  const answers = async (repo, name) => {
    const results = await Promise.all(questions(repo, name).map((call) => proxy.call(...call)));
    return results.map(({ text }) => text.replaceAll(repo, 'REPO').replaceAll(name, 'NAME'));
  };
  t.deepEqual(await answers('payroll', 'secretOrder'), await answers('nothing', 'absentOrder'));
  t.is((await alpha.json(['search', 'secretOrder'])).total, 1);
});

test.serial('no certificate, or one from another CA, gets nothing', async (t) => {
  const own = await loadTlsFolder(gateway.tlsFolder);
  const catalogFor = (tls) =>
    connectBare(t, parsePeer(alpha.peer), tls)(methodDefinition('catalog'), {});
  t.is((await catalogFor(own)).message.repos.length, 2);
  t.is((await catalogFor({ authority: own.authority })).message, undefined);

  const rivals = await createOrganisation();
  t.teardown(() => rivals.close());
  const stranger = await rivals.addProxyHost('gateway');
  const foreign = await loadTlsFolder(stranger.tlsFolder);
  t.is((await catalogFor({ ...foreign, authority: own.authority })).message, undefined);

  const found = await (await stranger.proxyAgent([alpha])).json('search_symbols', orders);
  t.deepEqual(found.results, []);
  t.like(found.coverage, { complete: false, missing: [{ peer: 'alpha', reason: 'refused' }] });
});

test.serial('mutual peers see everything once, and relay nothing', async (t) => {
  await Promise.all([
    alpha.succeed(['peer', 'add', beta.peer]),
    beta.succeed(['peer', 'add', alpha.peer]),
  ]);
  const search = ['call', 'search_symbols', JSON.stringify({ ...orders, format: 'json' })];
  t.deepEqual(placed(JSON.parse(await beta.succeed(search))), allOrders);
  t.deepEqual(placed(await proxy.json('search_symbols', orders)), allOrders);

  const onlyBeta = await gateway.proxyAgent([beta]);
  t.deepEqual(placed(await onlyBeta.json('search_symbols', orders)), [
    'ShipOrder@beta',
    'showOrder@beta',
  ]);
});

test.serial('stacked proxies repeat no row, and carry edges through', async (t) => {
  const region = await organisation.addProxyHost('region');
  await region.startProxy([alpha, beta]);
  const top = await gateway.proxyAgent([region, beta], '--edges');
  t.deepEqual(placed(await top.json('search_symbols', orders)), allOrders);
  t.deepEqual(sites(await top.json('get_callers', { id: 'fetchOrder' })), [ownCall, crossingCall]);
});

test.serial('a stopped daemon gives a partial answer that says so, until it is back', async (t) => {
  await beta.succeed(['daemon', 'stop']);
  const found = await proxy.json('search_symbols', orders);
  t.deepEqual(placed(found), ['fetchOrder@alpha', 'refund_order@alpha']);
  t.like(found.coverage, {
    complete: false,
    missing: [{ peer: 'beta', reason: 'down', repos: ['shipping', 'storefront'] }],
  });
  t.regex(await proxy.text('search_symbols', orders), /^Incomplete.*beta/);

  await beta.startDaemon();
  await eventually(async () => (await proxy.json('search_symbols', orders)).coverage.complete);
  t.deepEqual(placed(await proxy.json('search_symbols', orders)), allOrders);
});

test.serial('a repo on two daemons appears once, and survives the loss of either', async (t) => {
  await beta.succeed(['track', billing(), '--share']);
  const find = () => proxy.json('search_symbols', { query: 'refund_order', repo: 'billing' });
  const { results } = await find();
  t.is(results.length, 1);

  const [chosen, replica] = results[0].daemon === 'alpha' ? [alpha, beta] : [beta, alpha];
  await chosen.succeed(['daemon', 'stop']);
  const found = await find();
  t.deepEqual(placed(found), [`refund_order@${replica.name}`]);
  t.true(found.coverage.complete);
});
