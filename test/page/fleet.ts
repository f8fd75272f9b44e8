import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TokenStore } from '../../packages/daemon/src/access/token-store.ts';
import { createTestAuthority } from '../../packages/rpc/src/testing/index.ts';
import {
  commitAll,
  createHome,
  createRepo,
  eventually,
  git,
  shopFiles,
  writeFiles,
} from '../support/index.ts';

export const markup = '<img src=x onerror=alert(1)>';
export const reordering = '\u202e';
export const hostile = {
  path: `${markup}${reordering} #?&%.ts`,
  branch: `<b>${reordering}bold</b>`,
};
export const maxConcurrent = 4;

function createRepos() {
  const shop = createRepo('shop', {
    ...shopFiles,
    'package.json': '{"name": "@acme/shop", "main": "src/storage.ts"}',
    'src/server.ts': `import express from 'express';
express().post('/orders', postOrder);
function postOrder() {}
`,
  });
  const store = createRepo('store', {
    'package.json': '{"name": "store", "dependencies": {"@acme/shop": "*"}}',
    'buy.ts': `import { normalise } from '@acme/shop';
export function buy() {
  return fetch('/orders', { method: 'POST', body: normalise('cart') });
}
`,
  });
  const vault = createRepo('vault', {
    [hostile.path]: `export function trap(text = '</code>${markup}') {\n  // ${reordering}admin\u001b[31m\n}\n`,
  });
  const commit = commitAll(shop);
  commitAll(vault);
  git(vault, 'checkout', '--quiet', '-b', hostile.branch);
  return { shop, store, vault, commit };
}

/** alpha holds shop and, for one group, vault. beta holds store. alpha and the proxy serve the page. */
export async function startFleet(owner) {
  const repos = createRepos();
  const ca = await createTestAuthority();
  const anyPort = '127.0.0.1:0';

  async function createHost(name, role) {
    const home = createHome(owner);
    const { folder } = await ca.issue(name, { role, groups: ['security'] });
    cpSync(folder, join(home.path, 'tls'), { recursive: true });
    return home;
  }

  async function startDaemon(name, roots, ...flags) {
    const home = await createHost(name, 'daemon');
    writeFiles(home.path, { 'config.yaml': `http:\n  max_concurrent: ${maxConcurrent}\n` });
    const { listen, http, page } = await home.json([
      'daemon',
      'start',
      '--detach',
      '--listen',
      anyPort,
      ...flags,
    ]);
    await home.succeed(['track', '--share', ...roots]);
    return { home, http, url: page, peer: `${name}@${listen}` };
  }

  const [alpha, beta, proxy] = await Promise.all([
    startDaemon('alpha', [repos.shop, repos.vault], '--http-addr', anyPort, '--http-allow-writes'),
    startDaemon('beta', [repos.store]),
    createHost('gateway', 'proxy'),
  ]);
  const peers = ['--peer', alpha.peer, '--peer', beta.peer];
  let output = '';
  proxy
    .spawn(['proxy', ...peers, '--edges', '--http-addr', anyPort])
    .stderr.on('data', (chunk) => (output += chunk));
  await alpha.home.succeed(['share', 'vault', '--with', 'security']);
  const [, url] = await eventually(() => /"page":"(.+?)"/.exec(output));
  const tokenOf = (home) => readFileSync(join(home.path, 'http-token'), 'utf8').trim();
  return {
    repos,
    beta,
    alpha: { ...alpha, token: tokenOf(alpha.home) },
    proxy: {
      url,
      token: tokenOf(proxy),
      tokens: new TokenStore(join(proxy.path, 'tokens')),
      output: () => output,
    },
  };
}
