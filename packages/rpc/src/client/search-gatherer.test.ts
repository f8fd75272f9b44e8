import { createCallContext, GortexError } from '@gortex/core-graph';
import test from 'ava';
import { methodDefinition } from '../protocol/graph-service.ts';
import { createTestAuthority } from '../testing/certificates.ts';
import {
  connect,
  connectBare,
  emptyPage,
  listen,
  scriptedReader,
  search,
} from '../testing/listeners.ts';

const ca = await createTestAuthority();
const [alpha, gateway] = await Promise.all([
  ca.issue('alpha'),
  ca.issue('gateway', { role: 'proxy', groups: ['web', 'payments'] }),
]);

/** A peer that never answers `slow`. One such search is under way, so that the next are gathered. */
async function busyPeer(t, options) {
  const [served, contexts] = [[], new Map()];
  const reader = scriptedReader(({ query, name = query }, context) => {
    contexts.set(name, context);
    if (name === 'slow') return new Promise(() => {});
    if (name === 'missing') throw new GortexError('not_found', 'no such repo');
    if (name === 'crash') throw new Error('/a/private/path');
    return { ...emptyPage, total: name.length };
  });
  const onCall = (call) => served.push(call);
  const { peer } = await listen(t, reader, alpha, { onCall, ...options });
  const client = connect(t, peer, gateway);
  const ask = (query, context) =>
    client.reader.searchSymbols({ ...search, query }, createCallContext(context));
  ask('slow').catch(() => {});
  return { peer, client, ask, served, contexts };
}

const outcomeOf = (answer) =>
  answer.then(
    ({ total }) => total,
    ({ code, message }) => `${code}: ${message}`,
  );

test('searches share a call, and each has its own outcome and its own line in the audit', async (t) => {
  const { client, ask, served, contexts } = await busyPeer(t);
  const controller = new AbortController();
  const slow = outcomeOf(ask('slow', { signal: controller.signal }));
  const outcomes = await Promise.all(
    [
      ask('a', { requestId: 'first' }),
      client.reader.findSymbols({ ...search, name: 'abc' }, createCallContext()),
      ask('missing'),
      ask('crash'),
      ask('b', { requestId: 'x'.repeat(200) }),
    ].map(outcomeOf),
  );
  t.deepEqual(outcomes.slice(0, 3), [1, 3, 'not_found: no such repo']);
  t.regex(outcomes[3], /^internal: the server failed/);
  t.regex(outcomes[4], /^invalid: gortex-request-id/);
  t.is(contexts.get('a').signal, contexts.get('abc').signal);
  t.is(served.length, 5);
  t.like(
    served.find(({ requestId }) => requestId === 'first'),
    {
      caller: 'gateway',
      method: methodDefinition('searchSymbols').path,
      outcome: 'ok',
    },
  );

  const { signal } = contexts.get('a');
  const cancelled = new Promise((resolve) => signal.addEventListener('abort', resolve));
  controller.abort();
  t.regex(await slow, /^cancelled/);
  await cancelled;
});

test('searches for different groups never share a call', async (t) => {
  const { ask, contexts } = await busyPeer(t);
  const asked = { a: ['web'], b: [], c: undefined, d: ['payments', 'admin'], e: ['web'] };
  await Promise.all(Object.entries(asked).map(([query, groups]) => ask(query, { groups })));
  t.deepEqual(
    Object.keys(asked).map((query) => contexts.get(query).groups.toSorted()),
    [['web'], [], ['payments', 'web'], ['payments'], ['web']],
  );
});

test('each search counts against the limits of its caller', async (t) => {
  const { ask, served } = await busyPeer(t, {
    limits: { requestsPerSecond: 1000, maxConcurrent: 3 },
  });
  const outcomes = await Promise.all(['a', 'b', 'c'].map((query) => outcomeOf(ask(query))));
  t.like(outcomes, [1, 1]);
  t.regex(outcomes[2], /^limit: it takes 3 calls at a time/);
  t.is(served.filter(({ outcome }) => outcome === 'throttled').length, 1);
});

test('searches that share a call fail with it', async (t) => {
  const { ask } = await busyPeer(t);
  const deadlineMs = Date.now() + 100;
  const outcomes = await Promise.all([1, 2].map(() => outcomeOf(ask('slow', { deadlineMs }))));
  for (const outcome of outcomes) t.regex(outcome, /^timeout/);
});

test('a call with no searches or too many is refused', async (t) => {
  const call = connectBare(t, (await busyPeer(t)).peer, gateway);
  for (const length of [0, 33]) {
    const searches = Array.from({ length }, () => ({ searchSymbols: search }));
    const { details } = await call(methodDefinition('searchMany'), { searches });
    t.is(details, 'a call holds from 1 to 32 searches');
  }
});
