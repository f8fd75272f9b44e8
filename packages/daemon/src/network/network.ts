import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import {
  ask,
  createReader,
  type GraphReader,
  GortexError,
  toGortexError,
} from '@gortex/core-graph';
import type { Fleet, PeerStatus } from '@gortex/proxy';
import type { GraphListener, Identity, TlsCredentials } from '@gortex/rpc';
import { formatAddress, parseAddress, parsePeer } from '@gortex/rpc/address';
import type { Monitor } from '../access/monitor.ts';
import type { NetworkSettings } from '../config/network-settings.ts';
import type { Log } from '../lifecycle/log.ts';
import { withoutPeers } from './without-peers.ts';

/** A daemon's ties to other hosts. Without settings it loads no gRPC and opens no socket. */
export class Network {
  /** What local agents read: the daemon's own repos and its peers'. It is never served to a peer. */
  readonly reader: GraphReader;
  readonly #local: GraphReader;
  readonly #log: Log;
  readonly #monitor: Monitor;
  #current: GraphReader;
  #settings: NetworkSettings | undefined;
  #tls: TlsCredentials | GortexError | undefined;
  #fleet: Fleet | undefined;
  #listener: GraphListener | undefined;

  constructor(local: GraphReader, log: Log, monitor: Monitor) {
    this.#local = local;
    this.#current = local;
    this.#log = log;
    this.#monitor = monitor;
    this.reader = createReader((method, request, context) =>
      ask(this.#current, method, request, context),
    );
  }

  get identity(): Identity | undefined {
    return this.#tls && 'identity' in this.#tls ? this.#tls.identity : undefined;
  }

  /** The name in the daemon's certificate, which is what peers know it by. */
  get name(): string {
    return this.identity?.name ?? hostName;
  }

  get address(): string | undefined {
    return this.#listener && formatAddress(this.#listener.address);
  }

  get edges(): boolean {
    return this.#settings?.edges ?? false;
  }

  /** A bad TLS folder does not throw here: local work goes on, and answers say that peers are missing. */
  async apply(settings: NetworkSettings): Promise<void> {
    const peers = settings.peers.map(parsePeer);
    const wantsTls =
      peers.length > 0 || settings.listen !== undefined || existsSync(settings.tlsDir);
    const tls = wantsTls ? await loadTls(settings.tlsDir).catch(toGortexError) : undefined;
    const connectFleet =
      peers.length > 0 ? (await import('@gortex/proxy')).connectFleet : undefined;

    const reusable =
      settings.edges === this.edges && certificateOf(tls) === certificateOf(this.#tls);
    this.#settings = settings;
    this.#tls = tls;
    if (this.#fleet && connectFleet && reusable) return this.#fleet.setPeers(peers);

    this.#fleet?.close();
    this.#fleet = undefined;
    this.#current = this.#local;
    if (!connectFleet || !tls) return;
    if (tls instanceof GortexError) {
      this.#log.error(tls.message);
      this.#current = withoutPeers(this.#local, peers, tls);
      return;
    }
    this.#fleet = connectFleet({
      tls,
      peers,
      edges: settings.edges,
      local: { name: this.name, peer: false, reader: this.#local },
      onHealthChange: (change) => this.#log.info(change, 'a peer changed'),
      onQuery: this.#monitor.peerQueried,
    });
    this.#current = this.#fleet.reader;
  }

  async listen(address: string, tlsDir: string, shared: GraphReader): Promise<void> {
    const [tls, { serveGraph }] = await Promise.all([loadTls(tlsDir), import('@gortex/rpc')]);
    this.#listener = await serveGraph({
      reader: shared,
      listen: parseAddress(address),
      tls,
      onError: (error) => this.#log.error({ err: error }, "a peer's request failed"),
      onCall: this.#monitor.callServed,
    });
  }

  async peers(): Promise<PeerStatus[]> {
    if (this.#tls instanceof GortexError && this.#settings?.peers.length) throw this.#tls;
    return (await this.#fleet?.statuses()) ?? [];
  }

  async close(): Promise<void> {
    this.#fleet?.close();
    await this.#listener?.close();
  }
}

const hostName = hostname();

export async function loadTls(folder: string): Promise<TlsCredentials> {
  return (await import('@gortex/rpc/certificates')).loadTlsFolder(folder);
}

function certificateOf(tls: TlsCredentials | GortexError | undefined): string | undefined {
  return tls instanceof GortexError ? undefined : tls?.certificate;
}
