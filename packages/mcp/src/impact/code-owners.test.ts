import { context, createTestRepo, mergeOf, scoped } from '@gortex/core-graph/testing';
import test from 'ava';
import { parseOwners, readOwners } from './code-owners.ts';

test('the last matching rule of each section gives the owners', (t) => {
  const ownersOf = parseOwners([
    '# Everyone',
    '*  @all',
    '*.go\t@go @backend # both',
    '/docs/* @writers',
    String.raw`my\ notes/ notes@example.com`,
    '/free/',
    '[Security][2] @security',
    'auth/',
  ]);
  const expected = {
    'README.md': ['@all'],
    'src/auth/login.go': ['@go', '@backend', '@security'],
    'docs/a.md': ['@writers'],
    'docs/deep/a.md': ['@all'],
    'Docs/a.md': ['@all'],
    'src/my notes/a.md': ['notes@example.com'],
    'free/a.go': [],
  };
  for (const [path, owners] of Object.entries(expected)) t.deepEqual(ownersOf(path), owners, path);
});

test('each checkout of a repo has owners of its own', async (t) => {
  const CODEOWNERS = { language: '', text: '* @core\n' };
  const reader = mergeOf([
    createTestRepo({ name: 'shop', checkoutId: 'bare', files: {} }),
    createTestRepo({ name: 'shop', checkoutId: 'owned', files: { CODEOWNERS } }),
  ]);
  const file = { repoId: 'example.com/shop', path: 'cart.ts' };
  const ownersIn = async (ownCheckout) =>
    (await readOwners({ reader, context, ...scoped({ ownCheckout }) }, [file]))(file);
  t.deepEqual(await ownersIn('bare'), []);
  t.deepEqual(await ownersIn('owned'), ['@core']);
});
