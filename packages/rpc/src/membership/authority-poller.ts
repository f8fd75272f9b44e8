import { join } from 'node:path';
import { writeAtomically } from '@gortex/core-graph/files';
import { type Address, formatAddress } from '../address.ts';
import { isDueForRenewal, lifetimeMs } from '../certificates/identity.ts';
import { readCertificates } from '../certificates/pem-files.ts';
import { type TlsFolder, tlsFileNames } from '../certificates/tls-folder.ts';
import type { AuthorityClient } from '../enrolment/authority-client.ts';
import type { FleetState } from '../enrolment/enrolment-service.ts';

interface HostState {
  readonly tls: TlsFolder;
  readonly tlsDir: string;
  /** The CA's. Without one, nothing is asked and no socket is opened. */
  readonly address: Address | undefined;
  readonly announced: string;
}

interface PolledHost {
  state(): HostState;
  onFleet(fleet: FleetState): void;
  /** Is called once whatever a poll brought is on disk. */
  onPolled(error: unknown): Promise<void>;
}

/** With the 20 s that one attempt may take, a revocation arrives well within a minute. */
const longestIntervalMs = 5000;

/** Brings revocations, the fleet's addresses and renewed certificates from the CA. */
export class AuthorityPoller {
  readonly #host: PolledHost;
  #connection: { readonly client: AuthorityClient; readonly key: string } | undefined;
  #next: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(host: PolledHost) {
    this.#host = host;
  }

  /** Settles after the first poll, and never rejects. */
  async start(): Promise<void> {
    const error = await this.#poll(this.#host.state()).catch((failure: unknown) => failure);
    if (error || this.#isStopped) this.#disconnect();
    if (this.#isStopped) return;
    await this.#host.onPolled(error);
    const intervalMs = Math.min(
      longestIntervalMs,
      lifetimeMs(this.#host.state().tls.identity) / 20,
    );
    this.#next = setTimeout(() => void this.start(), Math.max(500, intervalMs)).unref();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#next);
    this.#disconnect();
  }

  async #poll(state: HostState): Promise<void> {
    const { tls, address, announced } = state;
    if (!address || this.#isStopped) return;
    const client = await this.#connect(address, tls);
    const { fleet } = await client.call('Poll', { address: announced });
    // Each goes ahead even if the other fails.
    try {
      this.#host.onFleet(fleet);
    } finally {
      await renewIfDue(client, state);
    }
  }

  async #connect(address: Address, tls: TlsFolder): Promise<AuthorityClient> {
    const key = formatAddress(address) + tls.certificate;
    if (this.#connection?.key === key) return this.#connection.client;
    const { AuthorityClient } = await import('../enrolment/authority-client.ts');
    this.#disconnect();
    // Of the CAs in ca.crt, only this host's own may speak for the fleet.
    const client = new AuthorityClient(address, { ...tls, authority: tls.root.toString() });
    this.#connection = { client, key };
    return client;
  }

  #disconnect(): void {
    this.#connection?.client.close();
    this.#connection = undefined;
  }
}

/** The key stays, so a renewal is one atomic write, which the processes of a home can all make. */
async function renewIfDue(client: AuthorityClient, { tls, tlsDir }: HostState): Promise<void> {
  if (!tls.identity.enrolled || !isDueForRenewal(tls.identity)) return;
  const { certificate } = await client.call('Renew', {});
  const path = join(tlsDir, tlsFileNames.certificate);
  const [onDisk] = await readCertificates(path, 'join again with a new invite');
  // The operator may have put another identity there meanwhile.
  if (onDisk.serialNumber === tls.identity.serial) writeAtomically(path, certificate, 0o644);
}
