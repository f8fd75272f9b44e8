import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from './host.ts';
import type { Namespaces } from './namespaces.ts';
import type { Organisation } from './organisation.ts';

interface Fault {
  readonly name: string;
  readonly victims: readonly Host[];
  run(victim: Host): Promise<void>;
}

const faultMs = 6000;
const calmMs = 8000;

/** Breaks one thing after another. Several runs at once make faults overlap. */
export class Faults {
  readonly counts = new Map<string, number>();
  /** Never ended, so that their memory shows the whole run. */
  readonly survivors: readonly Host[];
  /** The hosts that a fault is being done to. */
  readonly busy = new Map<Host, string>();
  droppedPackets = 0;
  readonly #faults: readonly Fault[];
  #turn = 0;

  constructor(organisation: Organisation, namespaces: Namespaces) {
    const { authority, daemons, proxies } = organisation;
    this.survivors = [...daemons.slice(0, 3), proxies[0]!];
    const mortal = (hosts: readonly Host[]) =>
      hosts.filter((host) => !this.survivors.includes(host));
    const drop = (percent: number, other?: Host) => async (host: Host) => {
      const heal = await namespaces.drop(percent, host.name, other?.name);
      await sleep(faultMs);
      const dropped = await heal();
      this.droppedPackets += dropped;
    };
    // It holds the CA, which must be up for a host to join.
    const replaceKey = async () => {
      await authority.run('ca', 'revoke', proxies[0]!.name);
      await organisation.enrol(proxies[0]!);
    };
    this.#faults = [
      { name: 'daemon killed', victims: mortal(daemons), run: restartAfter('SIGKILL') },
      { name: 'daemon cut off', victims: daemons, run: drop(100) },
      { name: '20% loss at a proxy', victims: proxies, run: drop(20) },
      { name: 'proxy revoked, and joined anew', victims: [authority], run: replaceKey },
      { name: 'proxy killed', victims: mortal(proxies), run: restartAfter('SIGKILL') },
      { name: 'daemon frozen', victims: daemons, run: freeze },
      { name: 'daemon drained', victims: mortal(daemons), run: restartAfter('SIGTERM') },
      { name: '30% loss at a daemon', victims: daemons, run: drop(30) },
      { name: 'daemon cut off from one proxy', victims: daemons, run: drop(100, proxies[0]) },
      { name: 'CA killed', victims: [authority], run: restartAfter('SIGKILL') },
      { name: 'proxy drained', victims: mortal(proxies), run: restartAfter('SIGTERM') },
    ];
  }

  async runUntil(endMs: number): Promise<void> {
    while (performance.now() + faultMs < endMs) {
      const fault = this.#faults[this.#turn++ % this.#faults.length]!;
      const free = fault.victims.filter((host) => !this.busy.has(host));
      const victim = free[this.#turn % free.length];
      if (!victim) continue;
      this.busy.set(victim, fault.name);
      this.counts.set(fault.name, (this.counts.get(fault.name) ?? 0) + 1);
      await fault.run(victim);
      this.busy.delete(victim);
      await sleep(calmMs);
    }
  }
}

function restartAfter(signal: 'SIGKILL' | 'SIGTERM'): Fault['run'] {
  return async (host) => {
    await host.end(signal);
    await sleep(faultMs);
    await host.start();
  };
}

async function freeze(host: Host): Promise<void> {
  host.signal('SIGSTOP');
  await sleep(faultMs);
  host.signal('SIGCONT');
}
