import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { createFolder, eventually, writeFiles } from '../support/index.ts';
import { testWith } from '../support/tools.ts';
import { Container } from './container.ts';
import { deployed } from './deployed.ts';
import { askForCallers, standInForRemotes, untilWhole } from './listed-repos.ts';

// A docker without the plugin also answers `compose --help`, and Compose 1 cannot print JSON.
const compose = [
  ['docker-compose', 'config'],
  ['docker', 'compose', 'config'],
].find(([name, ...args]) => spawnSync(name, [...args, '--help']).stdout?.includes('--format'));
const withCompose = testWith(test, 'Docker Compose', compose);

function readProject() {
  const [name, ...args] = compose;
  const options = { cwd: deployed('docker'), encoding: 'utf8' };
  return JSON.parse(execFileSync(name, [...args, '--format=json'], options).replaceAll('$$', '$'));
}

/** Does what `up` does: starts each service once those that it depends on allow. */
function up(t, { services, volumes }, substitutions) {
  const folders = new Map(Object.keys(volumes).map((name) => [name, createFolder()]));
  const started = new Map();
  const once = (name) => started.get(name) ?? started.set(name, start(name)).get(name);

  async function start(name) {
    const { command, entrypoint, environment, volumes: mounts, depends_on } = services[name];
    for (const [other, { condition }] of Object.entries(depends_on ?? {})) {
      const container = await once(other);
      if (condition === 'service_completed_successfully') {
        t.is(await container.exited, 0, container.log);
      } else substitutions[`@${other}:7443`] = `@127.0.0.1:${await container.grpcPort()}`;
    }
    const container = new Container(t, environment, substitutions);
    for (const { type, source, target } of mounts) {
      container.mount(
        type === 'bind' ? translated(source, container) : folders.get(source),
        target,
      );
    }
    return container.start(command ?? [], entrypoint ?? undefined);
  }
  return Object.fromEntries(Object.keys(services).map((name) => [name, once(name)]));
}

function translated(folder, container) {
  const copy = createFolder();
  for (const name of readdirSync(folder)) {
    writeFiles(copy, { [name]: container.translate(readFileSync(join(folder, name), 'utf8')) });
  }
  return copy;
}

function isHealthy({ healthcheck }, origin) {
  const [, , ...args] = healthcheck.test;
  const mapped = args.map((word) => word.replace('http://127.0.0.1:7411', origin));
  return spawnSync(process.execPath, mapped, { env: {} }).status === 0;
}

withCompose('the Compose file gets from nothing to an answer', async (t) => {
  const project = readProject();
  const containers = up(t, project, standInForRemotes());
  for (const name of ['east', 'west', 'proxy']) {
    const origin = await (await containers[name]).origin();
    await eventually(() => isHealthy(project.services[name], origin));
  }

  const proxy = await containers.proxy;
  const { token } = await proxy.exec('token', 'create', 'agents');
  t.true(await untilWhole(async () => askForCallers(await proxy.origin(), { token })));

  const ca = await containers.ca;
  t.is(await ca.start([], project.services.ca.entrypoint).exited, 0, 'a second `up` keeps the CA');
});
