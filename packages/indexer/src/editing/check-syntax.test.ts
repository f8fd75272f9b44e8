import test from 'ava';
import { checkSyntax } from './check-syntax.ts';

const python = 'def a(b,\n  c):  # It\'s:\n    """One\nor ("""\n    return b + \\\n c\n';

for (const [path, good, ...broken] of [
  ['a.py', python, 'def a():\nreturn 1\n', 'a = 1\n  b = 2\n', 'if a:\n    b\n  c\n', 'class A:\n'],
  ['a.ts', 'let a = 1;', 'let a = ;', 'let a, a;', 'const a;'],
  ['a.go', 'package a\n', 'package a\nfunc a() {'],
  ['a.json', '{"a": 1}', '{"a": 1,}'],
  ['a.yaml', 'a: 1\n---\nb: 2\n', 'a: [1\n'],
  ['a.toml', 'a = 1\n', 'a = \n'],
]) {
  test(`${path} may be mended or stay broken, but not be broken`, async (t) => {
    t.is(await checkSyntax({ path, before: '', after: good }), undefined);
    for (const text of broken) {
      t.truthy(await checkSyntax({ path, before: good, after: text }), text);
      t.is(await checkSyntax({ path, before: text, after: `\n${text}` }), undefined, text);
    }
  });
}

test('a small fault that was there before excuses no larger one', async (t) => {
  t.truthy(await checkSyntax({ path: 'a.ts', before: 'let a, a;', after: 'let a = (' }));
});
