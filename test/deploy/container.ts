import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createFolder, eventually, program, TestHome, writeFiles } from '../support/index.ts';
import { deployed } from './deployed.ts';

const dockerfile = readFileSync(deployed('docker/Dockerfile'), 'utf8');
const instructions = (name) =>
  [...dockerfile.matchAll(new RegExp(`^${name} (.*)$`, 'gm'))].map(([, rest]) => rest);
const entrypoint = JSON.parse(instructions('ENTRYPOINT')[0]);

const image = {
  // What comes before `--` is the init process.
  entrypoint: entrypoint.slice(entrypoint.indexOf('--') + 1),
  environment: Object.fromEntries(instructions('ENV').map((pair) => pair.split('='))),
};

const bin = createFolder();
writeFiles(bin, { gortex: `#!/bin/sh\nexec '${process.execPath}' '${program}' "$@"\n` });
execFileSync('chmod', ['+x', join(bin, 'gortex')]);

/**
 * A container of the image as plain processes. Its paths lie in a temporary folder, its listeners
 * take free ports on loopback, and `substitutions` stand in for the rest of its network.
 */
export class Container {
  readonly root = createFolder();
  /** What the main process has printed. */
  log = '';

  constructor(t, environment, substitutions) {
    this.t = t;
    this.substitutions = substitutions;
    const variables = Object.entries({ ...image.environment, ...environment });
    this.environment = {
      PATH: [bin, dirname(process.execPath), process.env.PATH].join(':'),
      HOME: this.root,
      ...Object.fromEntries(variables.map(([name, value]) => [name, this.translate(value)])),
      GIT_CONFIG_NOSYSTEM: '1',
    };
  }

  translate(text: string): string {
    return Object.entries(this.substitutions)
      .reduce((result, [from, to]) => result.replaceAll(from, to), text)
      .replace(/\/(etc|var\/lib)\/gortex\b/g, (path) => this.root + path)
      .replace(/(0\.0\.0\.0|127\.0\.0\.1):74(11|43)\b/g, '127.0.0.1:0');
  }

  mount(folder: string, path: string): void {
    mkdirSync(dirname(this.root + path), { recursive: true });
    symlinkSync(folder, this.root + path);
  }

  start(args: string[], entry = image.entrypoint) {
    const [name, ...rest] = [...entry, ...args].map((word) => this.translate(word));
    this.process = spawn(name, rest, { env: this.environment, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.on('data', (text) => (this.log += text));
    }
    this.exited = once(this.process, 'close').then(([code]) => code);
    this.t.teardown(() => this.stop('SIGKILL'));
    return this;
  }

  /** Gives the exit code. */
  stop(signal = 'SIGTERM'): Promise<number> {
    this.process.kill(signal);
    return this.exited;
  }

  /** Runs gortex beside the main process, as `exec` does. */
  exec(...args: string[]) {
    return new TestHome(this.environment.GORTEX_HOME).json(args, { env: this.environment });
  }

  /** The real origin of its HTTP listener, once that is open. */
  origin(): Promise<string> {
    return this.#logged(/(https?:\/\/127\.0\.0\.1:\d+)\/mcp/);
  }

  async grpcPort(): Promise<number> {
    return Number(await this.#logged(/"listen":"127\.0\.0\.1:(\d+)"/));
  }

  #logged(pattern: RegExp): Promise<string> {
    return eventually(() => {
      if (this.process.exitCode !== null) throw new Error(`It has ended: ${this.log}`);
      return pattern.exec(this.log)?.[1];
    });
  }
}
