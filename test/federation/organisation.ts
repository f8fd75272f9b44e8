import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { initAuthority, issueCertificate } from '../../packages/rpc/src/certificates/index.ts';
import { createFolder, TestHome } from '../support/index.ts';

/** A home with a certificate, which runs a daemon or a proxy as real processes on loopback. */
export class Host extends TestHome {
  readonly name: string;
  /** Where it listens. A restart keeps the port. */
  address = '127.0.0.1:0';

  constructor(name: string) {
    super();
    this.name = name;
  }

  get peer(): string {
    return `${this.name}@${this.address}`;
  }

  get tlsFolder(): string {
    return join(this.path, 'tls');
  }

  async startDaemon(...flags: string[]): Promise<void> {
    const start = ['daemon', 'start', '--detach', '--listen', this.address, ...flags];
    this.address = (await this.json(start)).listen;
  }

  /** Runs `gortex proxy` for the official MCP client. */
  proxyAgent(peers: readonly Host[], ...flags: string[]) {
    return this.agent(proxyCommand(peers, flags));
  }

  /** Runs `gortex proxy --listen`, for other proxies. */
  async startProxy(peers: readonly Host[]): Promise<void> {
    const { stderr } = this.spawn(proxyCommand(peers, ['--listen', this.address]));
    const [line] = await once(createInterface(stderr), 'line');
    const address = /listening on (\S+)/.exec(line)?.[1];
    if (!address) throw new Error(`The proxy did not start: ${line}`);
    this.address = address;
  }
}

/** A CA and the hosts that it has issued certificates to. */
export async function createOrganisation() {
  const authority = join(createFolder(), 'ca');
  await initAuthority(authority);
  const hosts: Host[] = [];

  async function addHost(name: string, role: 'daemon' | 'proxy'): Promise<Host> {
    const host = new Host(name);
    hosts.push(host);
    await issueCertificate(authority, { name, role, out: host.tlsFolder });
    return host;
  }

  return {
    addHost,
    addProxyHost: (name: string) => addHost(name, 'proxy'),

    /** A running daemon that shares these repos. */
    async addDaemon(name: string, repos: readonly string[]): Promise<Host> {
      const host = await addHost(name, 'daemon');
      await host.startDaemon();
      await host.succeed(['track', ...repos, '--share']);
      return host;
    },

    close: () => Promise.all(hosts.map((host) => host.close())),
  };
}

function proxyCommand(peers: readonly Host[], flags: readonly string[]): string[] {
  return ['proxy', ...peers.flatMap(({ peer }) => ['--peer', peer]), ...flags];
}
