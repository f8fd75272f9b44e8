import { BlockList, isIP, isIPv6 } from 'node:net';
import { GortexError } from '@gortex/core-graph/error';

export interface Address {
  /** A lower-case DNS name, or an IP address without brackets. */
  readonly host: string;
  readonly port: number;
}

export interface PeerAddress extends Address {
  /** What the peer's certificate must be issued to. */
  readonly certificateName: string;
  /** What people call the peer: NAME, or `HOST:PORT` when no name was given. */
  readonly name: string;
}

/** A DNS name, in `host`, that stands for every daemon it lists. */
export interface NamedPeers {
  readonly kind: 'dns';
  readonly host: string;
  /** Absent when the name has SRV records, which give the ports. */
  readonly port: number | undefined;
  /** The DNS server to ask in place of the system's. */
  readonly server: Address | undefined;
  /** How many daemons the name must list. */
  readonly min: number | undefined;
  /** Comes from the operator, never from a DNS answer, which anyone on the path could forge. */
  readonly certificateName: string;
  /** What people call it: the text from `dns:` on. */
  readonly name: string;
}

/** A peer as the operator writes it. */
export type PeerSpec = PeerAddress | NamedPeers;

const label = /^[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?$/i;
const hostAndPort = /^(?:\[(?<bracketed>[^\]]+)\]|(?<plain>[^:]+)):(?<port>\d{1,5})$/;
const namedPeers =
  /^(?:(?<certificateName>[^@]*)@)?(?<name>dns:(?:\/\/(?<server>[^/]+)\/)?(?<host>[^:?]+)(?::(?<port>[1-9]\d*))?(?:\?min=(?<min>[1-9]\d{0,2}))?)$/;

/** Whether a certificate can be issued to `text`: it is a DNS name or an IP address. */
export function isHost(text: string): boolean {
  if (isIP(text) !== 0) return !text.includes('%');
  const looksLikeIPv4 = /^[\d.]+$/.test(text);
  return !looksLikeIPv4 && text.length <= 253 && text.split('.').every((part) => label.test(part));
}

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  return host === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** Whether a listener on `host` takes connections on every interface. */
export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || /^[0:]+$/.test(host);
}

/** A listener on `::` sees an IPv4 caller as `::ffff:10.0.0.7`. */
export function unmapped(host: string): string {
  return host.replace(/^::ffff:(?=[\d.]+$)/, '');
}

function readAddress(text: string): Address | undefined {
  const { bracketed, plain, port } = hostAndPort.exec(text)?.groups ?? {};
  const host = (bracketed ?? plain)?.toLowerCase();
  if (host === undefined || !isHost(host) || Number(port) > 65_535) return undefined;
  if (bracketed !== undefined && !isIPv6(host)) return undefined;
  return { host, port: Number(port) };
}

/** Reads the `HOST:PORT` of a listener. Port 0 asks the system for a free one. */
export function parseAddress(text: string): Address {
  const address = readAddress(text.trim());
  if (address) return address;
  throw new GortexError(
    'usage',
    `${JSON.stringify(text)} is not an address; write HOST:PORT, such as 127.0.0.1:7443 or [::1]:7443`,
  );
}

/** Reads a `HOST:PORT` that others are to connect to. */
export function parseReachable(text: string): Address {
  const address = parseAddress(text);
  if (address.port !== 0 && !isWildcard(address.host)) return address;
  throw new GortexError(
    'usage',
    `no host can connect to ${text}; give a name or address, and a port`,
  );
}

/** Reads a peer in any of its forms. In `dns:7443`, `dns` is a host like any other. */
export function parsePeer(text: string): PeerSpec {
  return /(^|@)dns:(?!\d+$)/i.test(text.trim()) ? parseNamedPeers(text) : parsePeerAddress(text);
}

/** Reads `[NAME@]dns:[//SERVER:PORT/]HOST[:PORT][?min=N]`. */
function parseNamedPeers(text: string): NamedPeers {
  const parts = namedPeers.exec(text.trim().toLowerCase())?.groups ?? {};
  const { name = '', host = '', port, min } = parts;
  const { certificateName = domainOf(host) } = parts;
  const server = parts['server'] === undefined ? undefined : readAddress(parts['server']);
  const isServerSound = parts['server'] === undefined || (server?.port && isIP(server.host));
  const isPortSound = port === undefined ? host.startsWith('_') : Number(port) <= 65_535;
  if (!isHost(host) || isIP(host) || !isHost(certificateName) || !isServerSound || !isPortSound) {
    throw new GortexError(
      'usage',
      `${JSON.stringify(text)} is not a DNS peer; write dns:HOST:PORT for a name's addresses, or dns:_SERVICE._tcp.HOST for its SRV records`,
    );
  }
  const optional = (digits: string | undefined) => (digits ? Number(digits) : undefined);
  return {
    kind: 'dns',
    host,
    port: optional(port),
    server,
    min: optional(min),
    certificateName,
    name,
  };
}

/** `_grpc._tcp.example.com` names a service of `example.com`. */
function domainOf(host: string): string {
  return host.replace(/^(_[^.]+\.)+/, '');
}

/** Reads `NAME@HOST:PORT` or `HOST:PORT`. */
export function parsePeerAddress(text: string): PeerAddress {
  const trimmed = text.trim();
  const at = trimmed.indexOf('@');
  const name = at < 0 ? undefined : trimmed.slice(0, at).toLowerCase();
  const address = readAddress(trimmed.slice(at + 1));
  if (!address || address.port === 0 || (name !== undefined && !isHost(name))) {
    throw new GortexError(
      'usage',
      `${JSON.stringify(text)} is not a peer; write NAME@HOST:PORT, HOST:PORT or dns:HOST:PORT, such as alpha@10.0.0.5:7443 or alpha@[::1]:7443`,
    );
  }
  return {
    ...address,
    certificateName: name ?? address.host,
    name: name ?? formatAddress(address),
  };
}

export function formatAddress({ host, port }: Address): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** The inverse of {@link parsePeer}. */
export function formatPeer(peer: PeerSpec): string {
  if ('kind' in peer) {
    const { name, host, certificateName } = peer;
    return certificateName === domainOf(host) ? name : `${certificateName}@${name}`;
  }
  const address = formatAddress(peer);
  return peer.name === address ? address : `${peer.name}@${address}`;
}
