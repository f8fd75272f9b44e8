import test from 'ava';
import { allPages, createTestRepo, mergeOf, search } from '../../testing/index.ts';

const files = {
  'billing/invoices.ts': {
    symbols: {
      Invoice: {},
      'Invoice.dispatch': { doc: 'Posts the reminder to an overdue customer.' },
      'Invoice.settle': { call: ['?chargeCard', '?printReceipt'] },
      parseCfg: {},
      verifySignature: {},
      shutdownWorkers: {},
    },
  },
  'shipping/rates.ts': { symbols: { dispatch: {}, RetryPolicy: {}, größeBerechnen: {} } },
  'test/rates.test.ts': { symbols: { retryPolicies: {} } },
};
const repo = createTestRepo({ name: 'shop', files });
const names = async (query, options = {}) =>
  (await search(repo.reader, query, options)).rows.map(({ qualifiedName }) => qualifiedName);

for (const [way, query, best] of [
  ['stems', 'retrying policies', 'RetryPolicy'],
  ['abbreviations', 'parse the configuration', 'parseCfg'],
  ['synonyms', 'check a signature', 'verifySignature'],
  ['compounds', 'shut down a worker', 'shutdownWorkers'],
  ['docs', 'remind customers who are overdue', 'Invoice.dispatch'],
  ['bodies', 'where is the card charged?', 'Invoice.settle'],
  ['containers', 'dispatching of invoices', 'Invoice.dispatch'],
  ['paths', 'dispatching for shipping', 'dispatch'],
  ['any script', 'Berechnen der Größe', 'größeBerechnen'],
]) {
  test(`plain language is matched through ${way}`, async (t) => {
    t.is((await names(query))[0], best);
  });
}

test('a lone word is looked for in bodies only when no name has it', async (t) => {
  t.deepEqual(await names('receipts'), ['Invoice.settle']);
  t.deepEqual(await names('invoices'), ['Invoice']);
});

for (const [typo, meant] of Object.entries({
  RetryPolcy: 'RetryPolicy',
  invioce: 'Invoice',
  'verfy signatur3': 'verifySignature',
  check_signature: 'verifySignature',
})) {
  test(`${typo} matches nothing, and only suggests ${meant}`, async (t) => {
    t.deepEqual(await names(typo), []);
    t.is((await names(typo, { approximate: true }))[0], meant);
  });
}

test('what is like nothing gets no suggestion', async (t) => {
  t.deepEqual(await names('zeppelin', { approximate: true }), []);
  t.deepEqual(await names('?!', { approximate: true }), []);
});

test('more matches than are read in full still page exactly, and filter exactly', async (t) => {
  const symbols = Array.from({ length: 300 }, (_, index) => [
    `step${index}`,
    { doc: 'Rotates the logs.', kind: index < 250 ? 'function' : 'constant' },
  ]);
  const { reader } = createTestRepo({
    name: 'big',
    files: { 'a.ts': { symbols: Object.fromEntries(symbols) } },
  });
  const pages = await allPages((after) => search(reader, 'log rotation', { limit: 70, after }));
  t.deepEqual(new Set(pages.map(({ total }) => total)), new Set([300]));
  t.is(new Set(pages.flatMap(({ rows }) => rows.map(({ name }) => name))).size, 300);
  t.is((await search(reader, 'log rotation', { kinds: ['constant'] })).total, 50);
});

test('a word that thousands of names have still puts the best first, and pages exactly', async (t) => {
  const many = Array.from({ length: 1700 }, (_, index) => `loadTheLongRecordNumber${index}`);
  const symbols = Object.fromEntries([...many, 'loadAll', 'Load'].map((name) => [name, {}]));
  const user = { call: Array(20).fill('a.ts::loadTheLongRecordNumber1699') };
  const { reader } = createTestRepo({
    name: 'big',
    files: { 'a.ts': { symbols }, 'b.ts': { symbols: { user } } },
  });
  const pages = await allPages((after) => search(reader, 'load', { limit: 600, after }));
  const found = pages.flatMap(({ rows }) => rows.map(({ name }) => name));
  t.deepEqual(found.slice(0, 3), ['Load', 'loadAll', 'loadTheLongRecordNumber1699']);
  t.deepEqual(found.toSorted(), Object.keys(symbols).toSorted());
  t.deepEqual(new Set(pages.map(({ total }) => total)), new Set([1702]));
  t.like(await search(reader, 'Load', { limit: 0 }), { total: 1702, more: true });
  t.is((await search(reader, 'loadAl')).rows[0].name, 'loadAll');
});

test('another repo changes no score', async (t) => {
  const other = createTestRepo({
    name: 'other',
    files: { 'a.ts': { symbols: { cardCharge: {} } } },
  });
  const scores = async (members) =>
    (await search(mergeOf(members), 'charge a card')).rows
      .filter((row) => row.repo === 'shop')
      .map(({ score }) => score);
  t.is((await scores([repo])).length, 1);
  t.deepEqual(await scores([repo, other]), await scores([repo]));
});
