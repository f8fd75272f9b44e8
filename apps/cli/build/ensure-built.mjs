// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { dist, readManifest, root } from './checkout.mjs';

const cache = join(root, 'node_modules/.cache/gortex');
const sqliteBinary = join(root, 'node_modules/better-sqlite3/build/Release/better_sqlite3.node');
const dependencyFiles = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];

/**
 * Installs and bundles, skipping what is up to date. A package that is only being packed needs no
 * native code, since whoever installs it builds their own.
 */
export function ensureBuilt({ native }) {
  checkNodeVersion();
  const dependencies = dependencyFiles.map((name) => readFileSync(join(root, name), 'utf8'));
  unlessUnchanged('install', dependencies, () => {
    console.error('Installing dependencies. The first time takes a minute or two.');
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
    pnpm('install', ...flags, ...(native ? [] : ['--ignore-scripts']));
  });
  if (native) ensureSqlite();
  if (!existsSync(join(dist, 'build-id'))) rmSync(join(cache, 'bundle'), { force: true });
  const sources = ['apps', 'packages', 'package.json', ...dependencyFiles].flatMap(describeFiles);
  unlessUnchanged('bundle', sources, () => run(process.execPath, ['apps/cli/build/bundle.mjs']));
}

function checkNodeVersion() {
  const oldest = readManifest('.').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  fail(`gortex needs Node ${oldest} or later, and this is ${process.versions.node}`);
}

function unlessUnchanged(step, inputs, action) {
  const stamp = join(cache, step);
  const digest = createHash('sha256').update(inputs.join('\0')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  action();
  mkdirSync(cache, { recursive: true });
  writeFileSync(stamp, digest);
}

function describeFiles(path) {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(join(root, path))
    .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((name) => describeFiles(join(path, name)));
}

/** better-sqlite3 is built for one Node major, so a copy is kept for each that this checkout sees. */
function ensureSqlite() {
  const { version } = readManifest('node_modules/better-sqlite3');
  const copy = join(cache, `sqlite-${version}-${process.arch}-${process.versions.modules}.node`);
  if (!sqliteLoads()) {
    // The file may be a hard link into pnpm's store, which must not be written through.
    rmSync(sqliteBinary, { force: true });
    if (existsSync(copy)) {
      mkdirSync(dirname(sqliteBinary), { recursive: true });
      copyFileSync(copy, sqliteBinary);
    } else {
      console.error(
        `Building SQLite for Node ${process.versions.node}. This takes a minute or two.`,
      );
      pnpm('rebuild', 'better-sqlite3');
    }
    if (!sqliteLoads()) fail('better-sqlite3 does not load; delete node_modules and try again');
  }
  if (!existsSync(copy)) copyFileSync(sqliteBinary, copy);
}

function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['-e', probe], { cwd: root, stdio: 'ignore' }).status === 0;
}

function pnpm(...command) {
  const { packageManager } = readManifest('.');
  run(
    'npx',
    ['--yes', '--loglevel=error', packageManager, ...command, '--loglevel=info'],
    installEnvironment(),
  );
}

function installEnvironment() {
  // These describe an outer `npm install`, which may be a global one.
  const outerSetting = /^npm_config_(global|location|prefix|local_prefix|dry_run|loglevel)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !outerSetting.test(name)),
  );
  // npm's own `nodedir` may name the headers of another Node than the one that is running.
  const nodeFolder = resolve(process.execPath, '../..');
  if (existsSync(join(nodeFolder, 'include/node/node.h'))) env.npm_config_nodedir = nodeFolder;
  return { JOBS: 'max', ...env };
}

/** Everything goes to stderr, because stdout belongs to the command that follows the build. */
function run(command, parameters, env = process.env) {
  const { status, error } = spawnSync(command, parameters, {
    cwd: root,
    env,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0)
    fail(`${command} ${parameters.join(' ')} failed: ${error?.message ?? 'see above'}`);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
