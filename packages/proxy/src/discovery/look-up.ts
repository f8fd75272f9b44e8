import { lookup, Resolver } from 'node:dns/promises';
import { formatAddress, isHost, type NamedPeers, type PeerAddress } from '@gortex/rpc';

/** One daemon that a name lists. */
export interface Listed {
  /** Stays the same for as long as DNS means the same daemon. */
  readonly key: string;
  readonly address: PeerAddress;
}

/** No sound zone lists more, and each costs a connection and a probe a second. */
const maxDaemons = 1000;

/** The daemons of a name, of which there is at least one. An empty answer throws as a failure does. */
export async function lookUp(peers: NamedPeers, timeoutMs: number): Promise<Listed[]> {
  // A new one reads resolv.conf again, and has no cached answers.
  const resolver = new Resolver({ timeout: timeoutMs, tries: 1 });
  if (peers.server) resolver.setServers([formatAddress(peers.server)]);
  const listed = await (peers.port === undefined
    ? listTargets(peers, resolver)
    : listAddresses(peers, peers.port, resolver));
  if (listed.length === 0) throw new Error('no usable record');
  return listed.toSorted((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
}

async function listAddresses(peers: NamedPeers, port: number, resolver: Resolver) {
  const hosts = await (peers.server ? askServer(peers.host, resolver) : askSystem(peers.host));
  return withinLimit(hosts).map((host): Listed => {
    const key = formatAddress({ host, port });
    return { key, address: { host, port, name: key, certificateName: peers.certificateName } };
  });
}

async function listTargets(peers: NamedPeers, resolver: Resolver): Promise<Listed[]> {
  const targets = withinLimit(await resolver.resolveSrv(peers.host))
    .map(({ name, port }) => ({ host: name.toLowerCase(), port }))
    .filter(({ host, port }) => isHost(host) && port > 0);
  const labels = targets.map(({ host }) => host.split('.')[0]!);

  return Promise.all(
    targets.map(async (target, index) => {
      const key = formatAddress(target);
      const label = labels[index]!;
      const name = labels.indexOf(label) === labels.lastIndexOf(label) ? label : key;
      // A host name is left for each connection to resolve, unless only one server knows it.
      const hosts = peers.server ? await askServer(target.host, resolver).catch(() => []) : [];
      const [host = target.host] = hosts.toSorted();
      return { key, address: { ...target, host, name, certificateName: peers.certificateName } };
    }),
  );
}

/** A host with both kinds of address is one daemon, so IPv6 is used only where IPv4 is not. */
async function askSystem(host: string): Promise<string[]> {
  const all = await lookup(host, { all: true });
  const ipv4 = all.filter(({ family }) => family === 4);
  return (ipv4.length > 0 ? ipv4 : all).map(({ address }) => address);
}

function askServer(host: string, resolver: Resolver): Promise<string[]> {
  return resolver.resolve4(host).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENODATA') throw error;
    return resolver.resolve6(host);
  });
}

function withinLimit<Item>(records: Item[]): Item[] {
  if (records.length > maxDaemons) throw new Error(`over ${maxDaemons} records`);
  return records;
}
