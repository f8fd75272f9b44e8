import test from 'ava';
import fc from 'fast-check';
import { DefinitionColumn } from '../facts/definition-draft.ts';
import { Column } from '../facts/expression.ts';
import { joinSections } from '../facts/packed-facts.ts';
import { decodeFacts, encodeFacts } from './stored-facts.ts';

const cell = fc.oneof(fc.integer({ min: -1, max: 130 }), fc.integer({ min: -1, max: 2 ** 30 }));
const table = (width: number) =>
  fc.array(fc.array(cell, { minLength: width, maxLength: width })).map((rows) => rows.flat());

test('facts come back from the store as they went in', (t) => {
  const sections = fc.record({
    definitions: table(DefinitionColumn.Count),
    expressions: table(Column.Count),
    lists: table(1),
    lineStarts: table(1),
  });
  const facts = fc.record({
    numbers: sections.map(joinSections),
    strings: fc.string({ unit: 'grapheme' }).map((text) => `\uFEFF\0${text}`),
    summaries: fc.uint8Array(),
  });
  for (const sample of fc.sample(facts, { seed: 1 })) {
    const packed = { ...sample, language: 'python', problem: undefined };
    t.deepEqual(decodeFacts(encodeFacts(packed), undefined), packed);
  }
});
