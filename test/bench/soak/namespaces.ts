import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { daemonName, everyRepo } from './reference.ts';

export const daemonNames = everyRepo.map(daemonName);
export const proxyNames = ['proxy0', 'proxy1'];
const hostNames = ['ca', ...daemonNames, ...proxyNames];
/** Holds the bridge, and the soak's own process. */
export const hub = 'hub';

const run = promisify(execFile);

/** From the range kept for benchmarks. No namespace has a route to anything else. */
export function addressOf(host: string): string {
  return `198.18.0.${hostNames.indexOf(host) + 2}`;
}

/** A namespace for each host, on one bridge. The machine's own network is not touched. */
export class Namespaces {
  readonly #prefix: string;
  readonly #made: string[] = [];
  #tables = 0;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  create(): void {
    this.#add(hub);
    this.#ip(hub, 'link add name bridge0 type bridge');
    this.#configure(hub, 'bridge0');
    for (const host of hostNames) {
      this.#add(host);
      this.#ip(
        hub,
        `link add name to-${host} type veth peer name eth0 netns ${this.#nameOf(host)}`,
      );
      this.#ip(hub, `link set dev to-${host} master bridge0 up`);
      this.#configure(host, 'eth0');
    }
  }

  /** Ends all that still runs in those it made, and removes them. */
  remove(): void {
    for (const name of this.#made.splice(0)) {
      const pids = toPids(execFileSync('ip', ['netns', 'pids', name], { encoding: 'utf8' }));
      for (const pid of pids) {
        try {
          process.kill(pid, 'SIGKILL');
        } catch {
          // It ended with its parent.
        }
      }
      execFileSync('ip', ['netns', 'delete', name]);
    }
  }

  /** The arguments of `ip` that run a command on a host. */
  enter(host: string): string[] {
    return ['netns', 'exec', this.#nameOf(host)];
  }

  async pidsIn(host: string): Promise<number[]> {
    return toPids((await run('ip', ['netns', 'pids', this.#nameOf(host)])).stdout);
  }

  /**
   * Has the bridge drop a share of the packets between a host and another, or all others, until
   * the result is called. That gives how many it dropped. It uses nftables, since not every kernel has netem.
   */
  async drop(percent: number, host: string, other?: string): Promise<() => Promise<number>> {
    const nft = (script: string) => run('ip', [...this.enter(hub), 'nft', script]);
    const table = `bridge fault${this.#tables++}`;
    const chance = percent < 100 ? `numgen random mod 100 < ${percent}` : '';
    const rule = (near: string, far: string) =>
      `ip ${near} ${addressOf(host)} ${other ? `ip ${far} ${addressOf(other)}` : ''} ${chance} counter drop;`;
    const rules = `${rule('saddr', 'daddr')} ${rule('daddr', 'saddr')}`;
    await nft(
      `table ${table} { chain forward { type filter hook forward priority 0; ${rules} }; }`,
    );
    return async () => {
      const { stdout } = await nft(`list table ${table}`);
      await nft(`delete table ${table}`);
      return [...stdout.matchAll(/packets (\d+)/g)].reduce(
        (sum, [, count]) => sum + Number(count),
        0,
      );
    };
  }

  #nameOf(host: string): string {
    return `${this.#prefix}-${host}`;
  }

  #add(host: string): void {
    execFileSync('ip', ['netns', 'add', this.#nameOf(host)]);
    this.#made.push(this.#nameOf(host));
    this.#ip(host, 'link set dev lo up');
  }

  #configure(host: string, device: string): void {
    this.#ip(host, `address add ${addressOf(host)}/24 dev ${device}`);
    this.#ip(host, `link set dev ${device} up`);
  }

  #ip(host: string, command: string): void {
    execFileSync('ip', ['-n', this.#nameOf(host), ...command.split(' ')]);
  }
}

function toPids(text: string): number[] {
  return text.split('\n').filter(Boolean).map(Number);
}
