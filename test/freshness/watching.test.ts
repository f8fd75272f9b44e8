import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { commitAll, createFolder, createRepo, eventually, git } from '../support/index.ts';
import { TestHome, writeFiles } from '../support/index.ts';

const home = new TestHome();
const root = createRepo('shop', {
  '.gitignore': 'out/\n*.log\n.worktrees/',
  'src/price.ts': 'export function price() {}',
  'src/cart.ts': "import { price } from './price';\nexport function total() { price(); }",
  'out/deep/built.ts': 'export function built() {}',
  'node_modules/left/index.js': 'function dependency() {}',
});
commitAll(root);
await home.succeed(['track', root, '--share']);
const agent = await home.agent(['mcp'], { cwd: root });
test.after.always(() => home.close());

const status = async () => (await home.json(['status'])).repos[0];

/** The ids of the symbols with a name, or nothing while the answer is incomplete. */
async function find(name: string, asker = agent): Promise<string[] | undefined> {
  const { results, coverage } = await asker.json('search_symbols', { query: name, scope: 'org' });
  const ids = results.filter((row) => row.name === name).map(({ id }) => id);
  return coverage.complete ? ids : undefined;
}

const appears = (name: string, asker = agent) =>
  eventually(async () => (await find(name, asker))?.[0]);
const vanishes = (name: string) => eventually(async () => (await find(name))?.length === 0);

(process.platform === 'linux' ? test.serial : test.skip)(
  'ignored folders use no watches',
  async (t) => {
    const fdinfo = `/proc/${(await home.json(['status'])).daemon.pid}/fdinfo`;
    const descriptions = readdirSync(fdinfo).flatMap((fd) =>
      existsSync(join(fdinfo, fd)) ? readFileSync(join(fdinfo, fd), 'utf8').split('\n') : [],
    );
    const isWatched = (folder: string) =>
      descriptions.some((line) =>
        line.includes(` ino:${statSync(join(root, folder)).ino.toString(16)} `),
      );
    const folders = ['src', 'out', 'out/deep', 'node_modules', 'node_modules/left'];
    t.deepEqual(folders.filter(isWatched), ['src']);
    t.like(await status(), { watching: 'events', pending: [] });
  },
);

test.serial('a save is seen, and keeps the edges from other files', async (t) => {
  writeFiles(root, { 'src/price.ts': 'export function tax() {}\nexport function price() {}' });
  await appears('tax');
  const { results } = await agent.json('get_callers', { id: 'price' });
  t.deepEqual(
    results.map(({ id }) => id),
    ['shop/src/cart.ts::total'],
  );
  t.true(await eventually(async () => (await status()).dirty));
});

test.serial(
  'a tree that is moved in, or a folder that is made anew, is watched to its leaves',
  async (t) => {
    const outside = createRepo('tree', { 'a/b/leaf.ts': 'export function leaf() {}' });
    renameSync(outside, join(root, 'tree'));
    await appears('leaf');
    rmSync(join(root, 'tree'), { recursive: true });
    mkdirSync(join(root, 'tree/a/b'), { recursive: true });
    await vanishes('leaf');
    writeFiles(root, { 'tree/a/b/leaf.ts': 'export function regrown() {}' });
    t.is(await appears('regrown'), 'shop/tree/a/b/leaf.ts::regrown');
  },
);

test.serial("a changed ignore file is obeyed, and so are git's own excludes", async (t) => {
  writeFiles(root, { '.gortexignore': 'tree/' });
  await vanishes('regrown');
  writeFiles(root, { '.gortexignore': '' });
  await appears('regrown');
  writeFiles(root, { '.git/info/exclude': 'tree/' });
  await vanishes('regrown');
  t.true((await agent.call('read_file', { path: 'tree/a/b/leaf.ts' })).isError);
});

test.serial('a branch switch is seen, with or without changed files', async (t) => {
  commitAll(root);
  git(root, 'checkout', '--quiet', '-b', 'older', 'HEAD~1');
  await vanishes('tax');
  git(root, 'checkout', '--quiet', 'main');
  await appears('tax');
  git(root, 'checkout', '--quiet', '-b', 'same');
  t.true(await eventually(async () => (await status()).branch === 'same'));
});

test.serial(
  'a worktree answers for its own agent alone, and is forgotten when deleted',
  async (t) => {
    const worktree = join(root, '.worktrees/feature');
    writeFiles(root, { '.gitignore': 'out/' });
    git(root, 'worktree', 'add', '--quiet', '-b', 'feature', worktree);
    writeFiles(worktree, { 'src/coupon.ts': 'export function coupon() {}' });
    commitAll(worktree);
    const visitor = await home.agent(['mcp'], { cwd: join(worktree, 'src') });
    t.is(await appears('coupon', visitor), 'shop/src/coupon.ts::coupon');
    writeFiles(worktree, { 'src/coupon.ts': 'export function voucher() {}' });
    await appears('voucher', visitor);

    const stranger = await home.agent();
    for (const asker of [agent, stranger])
      t.deepEqual(await eventually(() => find('voucher', asker)), []);
    for (const asker of [agent, stranger, visitor])
      t.deepEqual(await eventually(() => find('price', asker)), ['shop/src/price.ts::price']);
    t.like(await status(), { worktrees: [{ path: worktree, branch: 'feature' }] });
    // Only the new file was parsed.
    t.regex(await home.succeed(['daemon', 'logs']), /feature","changed":true,"parsed":1,/);

    git(root, 'worktree', 'remove', '--force', worktree);
    await eventually(() => readdirSync(join(home.path, 'indexes')).length === 1);
    t.deepEqual((await status()).worktrees, []);
  },
);

test.serial('a folder that only claims to be a worktree is not indexed', async (t) => {
  const real = join(createFolder(), 'real');
  git(root, 'worktree', 'add', '--quiet', real);
  const impostor = createRepo('impostor', {
    '.git': readFileSync(join(real, '.git')),
    'hidden.ts': 'export function hidden() {}',
  });
  t.notRegex(await home.succeed(['search', 'hidden'], { cwd: impostor }), /hidden\.ts/);
  t.deepEqual((await status()).worktrees, []);
});

test.serial('a root that is deleted and made anew is noticed', async (t) => {
  const other = createRepo('other', { 'a.ts': 'export function early() {}' });
  await home.succeed(['track', other]);
  rmSync(other, { recursive: true });
  await eventually(async () => (await home.json(['status'])).repos[1].watching === 'polling');
  writeFiles(other, { 'a.ts': 'export function reborn() {}' });
  t.is(await appears('reborn'), 'other/a.ts::reborn');
  await home.succeed(['untrack', 'other']);
});

test.serial('an index that an update finds damaged is rebuilt', async (t) => {
  await home.succeed(['daemon', 'stop']);
  await home.succeed(['sync']);
  const [folder] = readdirSync(join(home.path, 'indexes'));
  const store = join(home.path, 'indexes', folder, 'index.sqlite');
  writeFileSync(store, readFileSync(store).fill(0xa5, 4096));
  writeFiles(root, { 'src/late.ts': 'export function late() {}' });
  const asker = await home.agent();
  t.truthy(await appears('late', asker));
  t.deepEqual(await find('price', asker), ['shop/src/price.ts::price']);
});
