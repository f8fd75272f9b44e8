import { coverageWith, createCallContext, createReader } from '@gortex/core-graph';
import test from 'ava';
import { callTool } from '../call-tool.ts';
import { overview } from '../tools/overview.ts';

test('probes and the catalog together name every daemon, also behind a proxy or a replica', async (t) => {
  const repos = [
    { name: 'shop', daemon: 'alpha', state: 'ready' },
    { name: 'shop', daemon: 'replica', state: 'unreachable' },
    { name: 'shop', daemon: 'far-replica', state: 'unreachable' },
    { name: 'ledger', daemon: 'far', state: 'unreachable' },
  ];
  const coverage = coverageWith([
    { reason: 'slow', peer: 'far', repos: ['ledger'], detail: 'late' },
  ]);
  const host = {
    reader: createReader(async () => ({ repos, coverage })),
    daemons: async () => [
      { name: 'alpha', health: 'up', detail: '' },
      { name: 'hidden', health: 'indexing', detail: '' },
      { name: 'replica', health: 'refused', detail: 'expired' },
    ],
  };
  const text = await callTool(overview, { daemons: true }, host, createCallContext());
  t.deepEqual(text.split('\n').slice(1), [
    '5 daemons',
    'alpha: up; holds shop',
    'far: slow (late); held ledger',
    'far-replica: down; held shop',
    'hidden: up',
    'replica: refused (expired); held shop',
  ]);
});
