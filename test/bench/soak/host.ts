import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually } from '../../support/eventually.ts';
import { program } from '../../support/home.ts';
import type { Namespaces } from './namespaces.ts';

/** A home in a namespace, and the one service that runs there in the foreground. */
export class Host {
  readonly name: string;
  readonly home: string;
  /** What went wrong with its processes. */
  readonly problems: string[] = [];
  readonly #namespaces: Namespaces;
  readonly #service: readonly string[];
  readonly #logPath: string;
  #child: ChildProcess | undefined;

  constructor(
    name: string,
    folder: string,
    namespaces: Namespaces,
    service: (home: string) => string[],
  ) {
    this.name = name;
    this.home = join(folder, name);
    this.#namespaces = namespaces;
    this.#service = service(this.home);
    this.#logPath = join(folder, `${name}.log`);
    mkdirSync(this.home);
  }

  get log(): string {
    return readFileSync(this.#logPath, 'utf8');
  }

  async run(...args: string[]): Promise<string> {
    return (await promisify(execFile)('ip', this.#command(args), { env: this.#environment }))
      .stdout;
  }

  async start(): Promise<void> {
    const log = openSync(this.#logPath, 'a');
    const logged = this.log.length;
    const child = spawn('ip', this.#command(this.#service), {
      env: this.#environment,
      stdio: ['ignore', log, log],
      // A session of its own, as under a service manager. It ends with its namespace.
      detached: true,
    });
    closeSync(log);
    this.#child = child.once('exit', (code) => {
      if (this.#child === child) this.problems.push(`${this.name} exited by itself, with ${code}`);
    });
    await eventually(() => /"started"|The CA is listening/.test(this.log.slice(logged)));
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (!child?.kill(signal)) return;
    const [code] = await once(child, 'exit');
    if (signal === 'SIGTERM' && code !== 0) this.problems.push(`${this.name} drained with ${code}`);
  }

  /** Of the service and its indexers. */
  async residentMegabytes(): Promise<number> {
    const pids = await this.#namespaces.pidsIn(this.name);
    return pids.reduce((sum, pid) => sum + residentKilobytes(pid), 0) / 1024;
  }

  #command(args: readonly string[]): string[] {
    return [...this.#namespaces.enter(this.name), process.execPath, program, ...args];
  }

  get #environment() {
    return { PATH: process.env['PATH'], GORTEX_HOME: this.home };
  }
}

function residentKilobytes(pid: number): number {
  try {
    return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}
