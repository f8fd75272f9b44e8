import test from 'ava';
import fc from 'fast-check';
import { decodeFacts, encodeFacts } from './stored-facts.ts';

test('facts come back from the store as they went in', (t) => {
  const facts = fc.tuple(fc.int32Array(), fc.string({ unit: 'grapheme' }));
  const edges = Int32Array.of(-(2 ** 31), -2, -1, 0, 126, 127, 2 ** 31 - 1);
  for (const [numbers, strings] of [
    [edges, '\uFEFF\0'] as const,
    ...fc.sample(facts, { seed: 1 }),
  ]) {
    const packed = { language: 'python', numbers, strings, problem: undefined };
    t.deepEqual(decodeFacts(encodeFacts(packed), undefined), packed);
  }
});
