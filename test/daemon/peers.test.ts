import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { createTestAuthority, dayMs } from '../../packages/rpc/src/testing/certificates.ts';
import {
  createHome,
  createRepo,
  eventually,
  failsWith,
  TestHome,
  writeFiles,
} from '../support/index.ts';

const [alpha, beta, gateway] = [new TestHome(), new TestHome(), new TestHome()];
const peers = {};
const reposFound = async (agent, args = {}) =>
  (await agent.json('search_text', { query: 'needle', ...args })).results
    .map(({ repo, daemon }) => `${repo}@${daemon}`)
    .toSorted();

test.before(async () => {
  const repo = (name) => createRepo(name, { 'a.txt': `needle in ${name}` });
  await gateway.succeed(['ca', 'init']);
  await Promise.all([
    gateway.succeed([
      'ca',
      'issue',
      'gateway',
      '--role',
      'proxy',
      '--out',
      join(gateway.path, 'tls'),
    ]),
    ...Object.entries({ alpha, beta }).map(async ([name, home]) => {
      await gateway.succeed(['ca', 'issue', name, '--out', join(home.path, 'tls')]);
      const { listen } = await home.json([
        'daemon',
        'start',
        '--detach',
        '--listen',
        '127.0.0.1:0',
      ]);
      peers[name] = `${name}@${listen}`;
      await home.succeed(['track', repo(`${name}-open`), '--share']);
      await home.succeed(['track', repo(`${name}-private`)]);
    }),
  ]);
});
test.after.always(() => Promise.all([alpha, beta, gateway].map((home) => home.close())));

test.serial('the CA lists what it issued', async (t) => {
  t.regex(
    await gateway.succeed(['ca', 'list']),
    /^NAME .*\nalpha +daemon .*\nbeta +daemon .*\ngateway +proxy /,
  );
});

test.serial('a proxy sees only what is shared, from the moment that changes', async (t) => {
  const proxy = await gateway.agent(['proxy', '--peer', peers.alpha, '--peer', peers.beta]);
  t.true(
    (await proxy.client.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint),
  );
  t.deepEqual(await reposFound(proxy), ['alpha-open@alpha', 'beta-open@beta']);
  t.regex(await proxy.text('search_text', { query: 'needle' }), /^beta-open\/a\.txt \[beta\]$/m);
  t.true((await proxy.call('read_file', { path: 'alpha-private/a.txt' })).isError);

  await alpha.succeed(['share', 'alpha-private']);
  t.regex(
    await proxy.text('read_file', { path: 'alpha-private/a.txt' }),
    /needle in alpha-private/,
  );
  await alpha.succeed(['unshare', 'alpha-private']);
  t.true((await proxy.call('read_file', { path: 'alpha-private/a.txt' })).isError);
  t.deepEqual(await reposFound(proxy), ['alpha-open@alpha', 'beta-open@beta']);
});

test.serial("a daemon's agents read its peers, and it relays them to nobody", async (t) => {
  const agent = await alpha.agent();
  await alpha.succeed(['peer', 'add', peers.beta]);
  await beta.succeed(['peer', 'add', peers.alpha]);
  t.like((await alpha.json(['peer', 'add', peers.beta])).peers, [
    { name: 'beta', health: 'up', repos: ['beta-open'] },
  ]);
  t.deepEqual(await reposFound(agent), [
    'alpha-open@alpha',
    'alpha-private@alpha',
    'beta-open@beta',
  ]);
  t.deepEqual(await reposFound(agent, { scope: 'local' }), [
    'alpha-open@alpha',
    'alpha-private@alpha',
  ]);
  t.deepEqual(await reposFound(await gateway.agent(['proxy', '--peer', peers.alpha])), [
    'alpha-open@alpha',
  ]);
});

test.serial('a stopped peer gives a partial answer that says so', async (t) => {
  await beta.succeed(['daemon', 'stop']);
  t.regex(
    await alpha.succeed(['grep', 'needle']),
    /^Incomplete \(down\): beta, which holds beta-open: .*\n2 matching lines/,
  );
  t.regex(await alpha.succeed(['read', 'beta-open/a.txt']), /^Incomplete \(down\): beta/);
  await eventually(async () => /^beta .* down /m.test(await alpha.succeed(['peer', 'list'])));
});

test.serial('without its certificate a daemon still answers for its own repos', async (t) => {
  rmSync(join(alpha.path, 'tls'), { recursive: true });
  await alpha.succeed(['daemon', 'stop']);
  t.like(await alpha.json(['grep', 'needle']), {
    total: 2,
    coverage: { missing: [{ peer: 'beta', reason: 'refused' }] },
  });
  failsWith(t, await alpha.run(['peer', 'list']), 1, /tls\.crt.*gortex ca issue/);
  await alpha.succeed(['peer', 'remove', 'beta']);
  t.like(await alpha.json(['grep', 'needle']), { total: 2, coverage: { complete: true } });
});

test.serial(
  'a daemon that joined, and whose certificate has expired, says that it lacks the fleet',
  async (t) => {
    const claims = { enrolled: true, notAfter: new Date(Date.now() - dayMs) };
    const { folder } = await (await createTestAuthority()).issueUnchecked('away', claims);
    const home = createHome(t);
    writeFiles(home.path, { 'config.yaml': `tls_dir: ${folder}` });
    await home.succeed(['track', createRepo('diary', { 'a.ts': 'function greet() {}' })]);
    const { coverage } = await home.json(['search', 'greet', '--scope', 'org']);
    t.like(coverage, { complete: false, missing: [{ peer: 'the fleet', reason: 'refused' }] });
    t.regex(
      (await home.run(['peer', 'list'])).stderr,
      /expired on .*; join again with a new invite/,
    );
  },
);
