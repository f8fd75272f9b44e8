import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import test from 'ava';
import {
  commitAll,
  createFolder,
  createHome,
  createRepo,
  git,
  shopFiles,
} from '../support/index.ts';

test('an unconfigured gortex opens no network socket', async (t) => {
  const log = join(createFolder(), 'sockets');
  const spy = fileURLToPath(new URL('socket-spy.cjs', import.meta.url));
  const options = {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(spy)}`, SOCKET_SPY_LOG: log },
  };
  const noted = () => new Set(readFileSync(log, 'utf8').split('\n'));
  const root = createRepo('shop', { ...shopFiles, '.gortex.yaml': 'listen: 127.0.0.1:0\n' });
  commitAll(root);
  git(root, 'remote', 'add', 'origin', 'https://example.com/acme/shop.git');

  const home = createHome(t);
  await home.succeed(['track', root, '--share'], options);
  const agent = await home.agent(['mcp'], options);
  t.regex(await agent.text('get_callers', { id: 'normalise' }), /checkout/);
  t.regex(await agent.text('search_text', { query: 'Orders' }), /README/);
  for (const line of ['ran indexer-process.js', 'unix listen', 'unix connect'])
    t.true(noted().has(line), line);
  t.deepEqual(
    [...noted()].filter((line) => line.startsWith('network')),
    [],
  );

  await home.succeed(['daemon', 'start', '--detach', '--http-addr', '127.0.0.1:0'], options);
  t.true(noted().has('network listen'));
});
