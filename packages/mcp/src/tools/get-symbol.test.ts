import { ask, createCallContext, createReader } from '@gortex/core-graph';
import { createTestRepo, mergeOf } from '@gortex/core-graph/testing';
import test from 'ava';
import { callTool } from '../call-tool.ts';
import { getSymbol } from './get-symbol.ts';

const shopWith = (symbols) =>
  mergeOf([createTestRepo({ name: 'shop', files: { 'cart.ts': { symbols } } })]);

async function showTotal(before, after) {
  let current = before;
  const reader = createReader((method, request, context) => {
    if (method === 'readSource') current = after;
    return ask(current, method, request, context);
  });
  const input = { id: 'total', format: 'json' };
  return JSON.parse(await callTool(getSymbol, input, { reader }, createCallContext()));
}

test('the lines of one index are not read from the next', async (t) => {
  const before = shopWith({ total: {} });
  t.regex((await showTotal(before, before)).results[0].source, /total/);
  const moved = await showTotal(before, shopWith({ other: {}, total: {} }));
  t.like(moved, { results: [{ source: undefined }], coverage: { missing: [{ reason: 'stale' }] } });
});
