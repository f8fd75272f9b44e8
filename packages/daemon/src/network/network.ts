import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import {
  ask,
  createReader,
  type GortexError,
  type GraphReader,
  toGortexError,
} from '@gortex/core-graph';
import type { connectFleet, Fleet, PeerStatus } from '@gortex/proxy';
import type { GraphListener, Identity, TlsCredentials } from '@gortex/rpc';
import { type Address, formatAddress, parseAddress, parsePeer } from '@gortex/rpc/address';
import type { Membership } from '@gortex/rpc/membership';
import type { Monitor } from '../access/monitor.ts';
import type { NetworkSettings } from '../config/network-settings.ts';
import type { Log } from '../lifecycle/log.ts';
import { defaultAddresses } from './default-addresses.ts';
import { knownPeers } from './known-peers.ts';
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
  /** Once open, it stays for the life of the daemon. */
  #membership: Membership | undefined;
  #tlsError: GortexError | undefined;
  #discovers = false;
  #connectFleet: typeof connectFleet | undefined;
  #hasStarted = false;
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
    return this.#membership?.current.identity;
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
    const hasPeers = settings.peers.length > 0;
    const wantsTls = hasPeers || settings.listen !== undefined || existsSync(settings.tlsDir);
    this.#tlsError = wantsTls
      ? await this.#followTls(settings).then(() => undefined, toGortexError)
      : undefined;
    if (this.#tlsError) this.#log.error(this.#tlsError.message);
    this.#discovers = wantsTls && settings.discover && (await hasJoined(settings.tlsDir));
    if (hasPeers || this.#discovers) {
      this.#connectFleet = (await import('@gortex/proxy')).connectFleet;
    }
    if (settings.edges !== this.edges) this.#disconnect();
    this.#settings = settings;
    this.#followPeers();
  }

  /** Serves `shared` if there is an address for it or this daemon joined a fleet, and polls the CA. */
  async start({ listen, advertise }: NetworkSettings, shared: GraphReader): Promise<void> {
    this.#hasStarted = true;
    if (this.#tlsError && listen !== undefined) throw this.#tlsError;
    const membership = this.#membership;
    if (!membership) return;
    const addresses = listen === undefined ? defaultAddresses(membership) : [parseAddress(listen)];
    await this.#listen(addresses, membership, shared);
    await membership.start(this.address && (advertise ?? this.address));
  }

  async peers(): Promise<PeerStatus[]> {
    if (this.#tlsError && (this.#discovers || this.#settings?.peers.length)) throw this.#tlsError;
    return (await this.#fleet?.statuses()) ?? [];
  }

  async close(): Promise<void> {
    this.#membership?.close();
    this.#settings = undefined;
    this.#fleet?.close();
    await this.#listener?.close();
  }

  async #followTls(settings: NetworkSettings): Promise<void> {
    const options = { ...settings, onProblem: (message: string) => this.#log.warn(message) };
    if (this.#membership) return this.#membership.reconfigure(options);
    const { Membership } = await import('@gortex/rpc/membership');
    this.#membership = await Membership.open(options);
    this.#membership.onDaemonsChange = () => this.#followPeers();
    if (this.#hasStarted) void this.#membership.start();
  }

  #followPeers(): void {
    if (!this.#settings) return;
    const { peers: named, edges } = this.#settings;
    const discovered = this.#discovers ? (this.#membership?.daemons ?? []) : [];
    const peers = knownPeers(named.map(parsePeer), discovered, this.name);
    if (this.#fleet && peers.length > 0) return this.#fleet.setPeers(peers);

    this.#disconnect();
    if (this.#tlsError) {
      const missing = [...peers.map(({ name }) => name), ...(this.#discovers ? ['the fleet'] : [])];
      this.#current = withoutPeers(this.#local, missing, this.#tlsError);
    } else if (peers.length > 0 && this.#membership && this.#connectFleet) {
      this.#fleet = this.#connectFleet({
        tls: this.#membership,
        peers,
        edges,
        local: { name: this.name, peer: false, reader: this.#local },
        onHealthChange: (change) => this.#log.info(change, 'a peer changed'),
        onQuery: this.#monitor.peerQueried,
      });
      this.#current = this.#fleet.reader;
    }
  }

  #disconnect(): void {
    this.#fleet?.close();
    this.#fleet = undefined;
    this.#current = this.#local;
  }

  /** Takes the first of the addresses that it can have. */
  async #listen(
    [address, ...others]: Address[],
    tls: Membership,
    shared: GraphReader,
  ): Promise<void> {
    if (!address) return;
    const { serveGraph } = await import('@gortex/rpc');
    try {
      this.#listener = await serveGraph({
        reader: shared,
        listen: address,
        tls,
        onError: (error) => this.#log.error({ err: error }, "a peer's request failed"),
        onCall: this.#monitor.callServed,
      });
    } catch (error) {
      if (others.length === 0) throw error;
      await this.#listen(others, tls, shared);
    }
  }
}

const hostName = hostname();

export async function loadTls(folder: string): Promise<TlsCredentials> {
  return (await import('@gortex/rpc/certificates')).loadTlsFolder(folder);
}

async function hasJoined(folder: string): Promise<boolean> {
  return (await import('@gortex/rpc/certificates')).hasJoined(folder);
}
