import test from 'ava';
import { packGraphs, unpackGraphs } from './graph-batch.ts';

test('graphs survive the trip between threads', (t) => {
  const key = 500_000 * 2 ** 20 + 7;
  const site = { source: key, kind: 'call', name: 'é', line: 3, column: 9 };
  const targets = [
    key,
    undefined,
    { package: 'npm:a', steps: ['b'] },
    { package: 'npm:c', steps: [] },
  ];
  const graphs = [
    {
      fileId: 1,
      symbols: [{ key, name: 'a' }],
      links: [],
      sites: targets.map((target) => ({ ...site, target })),
    },
    { fileId: 2, symbols: [], links: [{ owner: key }], sites: [] },
    { fileId: 3, symbols: [], links: [], sites: [{ ...site, name: 'call', target: 1 }] },
  ];
  t.deepEqual(unpackGraphs(structuredClone(packGraphs(graphs))), graphs);
});
