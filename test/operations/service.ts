import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sendHttp } from '../support/http.ts';
import { eventually } from '../support/index.ts';

/** Runs a daemon or a proxy in the foreground, and reads its stderr as a log collector would. */
export async function startService(home, args: string[]) {
  const child = home.spawn(args);
  const exited = once(child, 'exit');
  const log = [];
  createInterface(child.stderr).on('line', (line) => log.push(JSON.parse(line)));
  const { listen, http } = await eventually(() => log.find(({ msg }) => msg === 'started'));

  function send(path: string, { url = http, ...options } = {}) {
    const token = readFileSync(join(home.path, 'http-token'), 'utf8').trim();
    return sendHttp(url, { path, token, ...options });
  }

  /** Gives the line that tells how the reload went which `cause` brings about. */
  function reloadAfter(cause: () => void) {
    const logged = log.length;
    cause();
    return eventually(() => log.slice(logged).find(({ msg }) => msg.startsWith('config.yaml')));
  }

  return { child, exited, log, listen, http, send, reloadAfter };
}

/** Replaces config.yaml as the kubelet does: the file is a link through a link that is swapped. */
export function mountConfig(home, config: object | string): void {
  const isFirst = mkdirSync(join(home.path, 'mount'), { recursive: true }) !== undefined;
  const version = mkdtempSync(join(home.path, 'mount/version'));
  writeFileSync(
    join(version, 'config.yaml'),
    typeof config === 'string' ? config : JSON.stringify(config),
  );
  symlinkSync(version, join(home.path, 'mount/next'));
  renameSync(join(home.path, 'mount/next'), join(home.path, 'mount/..data'));
  if (isFirst) symlinkSync('mount/..data/config.yaml', join(home.path, 'config.yaml'));
}
