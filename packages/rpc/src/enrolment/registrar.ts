import { createPublicKey, type KeyObject, type X509Certificate } from 'node:crypto';
import { GortexError } from '@gortex/core-graph';
import {
  type Address,
  formatAddress,
  isLoopback,
  isWildcard,
  parseAddress,
  parsePeer,
} from '../address.ts';
import { certify, latestCertificate } from '../certificates/authority.ts';
import {
  type Identity,
  isDueForRenewal,
  lineageOf,
  readIdentity,
  validityProblem,
} from '../certificates/identity.ts';
import type { CertifiedKey } from '../certificates/sign-certificate.ts';
import { revokedProblem } from '../certificates/trust.ts';
import type { EnrolmentRequests, EnrolmentResponse, FleetState } from './enrolment-service.ts';
import { spendInvite } from './invites.ts';
import { type Ledger, openLedger } from './ledger.ts';
import { currentRevocations } from './revocations.ts';

export interface RegistrarOptions {
  readonly folder: string;
  readonly authority: CertifiedKey;
  /** Where hosts reach this service. Each certificate carries it. */
  readonly address: Address;
  readonly lifetimeMs: number;
  readonly onEvent: (line: string) => void;
}

export interface Caller {
  /** Present only if the handshake showed that this CA issued it. */
  readonly certificate: X509Certificate | undefined;
  readonly host: string;
}

/** Every host polls, so the ledger is read once for all who ask within this time. */
const fleetStateMs = 1000;

/** The CA's decisions, apart from how they are asked for. */
export class Registrar {
  readonly #options: RegistrarOptions;
  readonly #ledger: Ledger;
  #latest: { readonly fleet: FleetState; readonly readMs: number } | undefined;

  constructor(options: RegistrarOptions) {
    this.#options = options;
    this.#ledger = openLedger(options.folder);
  }

  async join(
    request: EnrolmentRequests['Join'],
    caller: Caller,
  ): Promise<EnrolmentResponse<'Join'>> {
    const publicKey = readPublicKey(request.publicKey);
    const { lineage, name, role, groups, hosts } = await spendInvite(this.#ledger, request.secret);
    const certificate = await this.#certify({ name, role, groups, hosts }, lineage, publicKey);
    this.#options.onEvent(`${name} joined as a ${role}, from ${caller.host}`);
    return { certificate: certificate.toString(), fleet: this.#fleet() };
  }

  async renew(caller: Caller): Promise<EnrolmentResponse<'Renew'>> {
    const { identity, certificate: held } = this.#admit(caller);
    if (!identity.enrolled) {
      const message =
        'only a certificate from `gortex join` renews itself; run `gortex ca issue` again';
      throw new GortexError('refused', message);
    }
    const lineage = lineageOf(identity);
    // The processes of one host may all ask, and a caller must not be able to keep the CA signing.
    const latest = await latestCertificate(this.#options.folder, lineage);
    if (latest && !isDueForRenewal(readIdentity(latest))) return { certificate: latest.toString() };
    const certificate = await this.#certify(identity, lineage, held.publicKey);
    this.#options.onEvent(`${identity.name} renewed its certificate`);
    return { certificate: certificate.toString() };
  }

  async poll(
    { address }: EnrolmentRequests['Poll'],
    caller: Caller,
  ): Promise<EnrolmentResponse<'Poll'>> {
    const { identity } = this.#admit(caller);
    if (address !== '' && identity.enrolled && identity.role === 'daemon') {
      this.#record(identity, this.#reachable(parseAddress(address), caller.host));
    }
    return { fleet: this.#fleet() };
  }

  #admit({ certificate }: Caller): { identity: Identity; certificate: X509Certificate } {
    const refuse = (problem: string) =>
      new GortexError('refused', `this host's certificate ${problem}`);
    if (!certificate)
      throw refuse('is missing, has expired or is from another CA; join with an invite');
    const identity = readIdentity(certificate);
    if (this.#ledger.revoked.has(lineageOf(identity))) throw refuse(revokedProblem);
    const problem = validityProblem(identity);
    if (problem) throw refuse(problem);
    return { identity, certificate };
  }

  #certify(
    { name, role, groups, hosts }: Pick<Identity, 'name' | 'role' | 'groups' | 'hosts'>,
    lineage: string,
    publicKey: KeyObject,
  ): Promise<X509Certificate> {
    const { folder, authority, address, lifetimeMs } = this.#options;
    const claims = {
      name,
      role,
      groups,
      hosts,
      enrolled: true,
      authorityAddress: formatAddress(address),
    };
    return certify(folder, authority, { claims, lineage, publicKey, lifetimeMs });
  }

  /** A daemon that calls over loopback is on this host, which others know by the CA's address. */
  #reachable(listen: Address, callerHost: string): Address {
    if (listen.port === 0) throw new GortexError('usage', 'port 0 is no address to announce');
    if (!isWildcard(listen.host)) return listen;
    return { ...listen, host: isLoopback(callerHost) ? this.#options.address.host : callerHost };
  }

  #record(identity: Identity, address: Address): void {
    const { daemons } = this.#ledger;
    const peer = `${identity.name}@${formatAddress(address)}`;
    const expiresMs = identity.notAfter.getTime();
    const known = daemons.get(lineageOf(identity));
    if (known?.peer === peer && known.expiresMs >= expiresMs) return;
    daemons.set(lineageOf(identity), { peer, expiresMs });
    this.#latest = undefined;
    if (known?.peer !== peer)
      this.#options.onEvent(`${identity.name} is at ${formatAddress(address)}`);
  }

  #fleet(): FleetState {
    const readMs = performance.now();
    if (this.#latest && readMs - this.#latest.readMs < fleetStateMs) return this.#latest.fleet;
    const records = this.#ledger.daemons
      .entries()
      .flatMap(([lineage, record]) => (this.#ledger.revoked.has(lineage) ? [] : [record]));
    const fleet = {
      daemons: listedPeers(records),
      revocations: currentRevocations(this.#ledger, this.#options.authority.key),
    };
    this.#latest = { fleet, readMs };
    return fleet;
  }
}

/**
 * A daemon whose certificate has expired stays until it is revoked or has joined again. Without it
 * in the list, answers would lack its repos and not say so.
 */
function listedPeers(records: readonly { peer: string; expiresMs: number }[]): string[] {
  const names = new Set<string>();
  const newestFirst = records.toSorted((a, b) => b.expiresMs - a.expiresMs);
  const listed = newestFirst.filter(({ peer, expiresMs }) => {
    const { name } = parsePeer(peer);
    const isListed = expiresMs > Date.now() || !names.has(name);
    names.add(name);
    return isListed;
  });
  return [...new Set(listed.map(({ peer }) => peer))].sort();
}

function readPublicKey(bytes: Buffer): KeyObject {
  const refusal = new GortexError('usage', 'the public key is not RSA of 2048 to 4096 bits');
  let key;
  try {
    key = createPublicKey({ key: bytes, format: 'der', type: 'spki' });
  } catch {
    throw refusal;
  }
  const bits = key.asymmetricKeyDetails?.modulusLength ?? 0;
  if (key.asymmetricKeyType !== 'rsa' || bits < 2048 || bits > 4096) throw refusal;
  return key;
}
