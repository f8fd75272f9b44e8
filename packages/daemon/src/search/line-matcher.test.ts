import test from 'ava';
import fc from 'fast-check';
import { LineMatcher } from './line-matcher.ts';
import { buildFilter } from './trigram-filter.ts';

const patternParts = String.raw`abc bcd Abc a é 😀 . \. \s \S \w \W \d \b \x61 \u0062 [a-c] [^a] [\]|] ( (?: (?! (?<! (?= ) ) | | * + ? {2} {0,1} { ^ $ \1 \p{L}`;
const textParts = [
  'abc',
  'bcd',
  'ABC',
  'a',
  'b',
  'c',
  'é',
  'É',
  '😀',
  '.',
  '|',
  '{',
  '1',
  ' ',
  '\n',
  '\n',
  '\r\n',
];
const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((list) => list.join(''));

function compile(query, ignoreCase) {
  try {
    return new RegExp(query, `${ignoreCase ? 'i' : ''}${query.includes('\\p{') ? 'u' : ''}`);
  } catch {
    return undefined;
  }
}

test('filters and shortcuts find exactly the lines that testing each line finds', (t) => {
  const property = fc.property(
    joined(patternParts.split(' '), 6),
    joined(textParts, 14),
    fc.boolean(),
    (query, text, ignoreCase) => {
      const pattern = compile(query, ignoreCase);
      fc.pre(pattern !== undefined);
      const lines = text.split(/\r?\n/);
      if (lines.at(-1) === '') lines.pop();

      const matcher = new LineMatcher({ query, regex: true, ignoreCase });
      const starts = matcher.mayMatch(buildFilter(Buffer.from(text)))
        ? matcher.findLines(text)
        : [];
      const found = starts.map((start) => matcher.excerpt(text, start));
      return JSON.stringify(found) === JSON.stringify(lines.filter((line) => pattern.test(line)));
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 8000 }));
});

test('a filter rules out a file without the text', (t) => {
  const filter = buildFilter(Buffer.from('function total(cart) {}'));
  const mayMatch = (query) =>
    new LineMatcher({ query, regex: true, ignoreCase: false }).mayMatch(filter);
  t.true(mayMatch(String.raw`total\(\w+\)`));
  t.false(mayMatch(String.raw`subtotal\(\w+\)|invoice`));
});

test('a long line is shown around its match', (t) => {
  const line = `${'x'.repeat(5000)}a.b${'y'.repeat(5000)}`;
  const matcher = new LineMatcher({ query: 'a.b', regex: false, ignoreCase: false });
  t.regex(matcher.excerpt(line, 0), /^…x{60}a\.by{177}…$/);
});
