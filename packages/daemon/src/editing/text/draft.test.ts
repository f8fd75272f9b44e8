import test from 'ava';
import fc from 'fast-check';
import { Draft } from './draft.ts';
import { replaceText } from './replace-text.ts';

const draftOf = (text: string) => new Draft('r/a.py', '/r/a.py', Buffer.from(text));

test('replacing one word leaves every other byte, whatever the lines around it end in', (t) => {
  const filler = fc
    .array(fc.constantFrom('\n', '\r\n', '\r', 'é', '😀', ' ', '$&', 'x'))
    .map((parts) => parts.join(''));
  const property = fc.property(
    fc.constantFrom('', '\uFEFF'),
    filler,
    filler,
    (mark, head, tail) => {
      const draft = draftOf(`${mark}${head}one\r\ntwo\n${tail}`);
      replaceText(draft, { oldString: 'one\ntwo', newString: 'one\n$&', all: false });
      t.is(draft.bytes.toString(), `${mark}${head}one\r\n$&\n${tail}`);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('lines with markers can change places without their values being swapped', (t) => {
  const lines = ['db_password = "Tr0ub4dor-horse"\n', 'mail_password = "C0rrect-staple"\n'];
  const draft = draftOf(lines.join(''));
  const text = draft.view
    .split(/(?<=\n)/)
    .toReversed()
    .join('');
  t.notRegex(text, /horse|staple/);
  draft.apply([{ start: 0, end: draft.view.length, text }]);
  t.is(draft.bytes.toString(), lines.toReversed().join(''));
});

test('text that overlaps itself is not taken to stand once', (t) => {
  t.throws(() => replaceText(draftOf('aaa'), { oldString: 'aa', newString: 'b' }), {
    message: /2 times/,
  });
});

test('empty text is not looked for', (t) => {
  t.throws(() => replaceText(draftOf('a'), { oldString: '', newString: 'b' }), { code: 'usage' });
});
