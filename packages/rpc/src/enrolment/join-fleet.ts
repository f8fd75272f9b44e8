import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { connect } from 'node:tls';
import { GortexError } from '@gortex/core-graph';
import { writeFailure } from '@gortex/core-graph/files';
import { generateRsaKey } from '../certificates/generate-key.ts';
import { type Identity, readIdentity } from '../certificates/identity.ts';
import { keyToPem } from '../certificates/pem-files.ts';
import { writeTlsFolder } from '../certificates/tls-folder.ts';
import { FleetRecords } from '../membership/fleet-records.ts';
import {
  AuthorityClient,
  authorityTimeoutMs,
  notTheAuthority,
  unreachableAuthority,
} from './authority-client.ts';
import { type InviteToken, pinOf } from './invite-token.ts';

export interface JoinOptions {
  readonly token: InviteToken;
  readonly tlsDir: string;
  readonly recordsDir: string;
}

export interface Joined {
  readonly identity: Identity;
  readonly daemons: readonly string[];
}

/** Makes a key, which never leaves this host, and trades an invite for its certificate. */
export async function joinFleet({ token, tlsDir, recordsDir }: JoinOptions): Promise<Joined> {
  // An invite can be spent once, so what can fail here does so first.
  await access(nearestExisting(tlsDir), constants.W_OK).catch((error: unknown) => {
    throw writeFailure(tlsDir, error);
  });
  const [root, { publicKey, privateKey }] = await Promise.all([
    fetchPinned(token),
    generateRsaKey(),
  ]);
  const authority = root.toString();
  const client = new AuthorityClient(token.address, { authority });
  const request = {
    secret: token.secret,
    publicKey: publicKey.export({ type: 'spki', format: 'der' }),
  };
  const { certificate, fleet } = await client.call('Join', request).finally(() => client.close());

  writeTlsFolder(tlsDir, { authority, certificate, key: keyToPem(privateKey) });
  new FleetRecords(recordsDir, root).keep(fleet);
  return { identity: readIdentity(new X509Certificate(certificate)), daemons: fleet.daemons };
}

function unknownHost({ host }: InviteToken['address']): GortexError {
  const message = `this host cannot look up the CA's name, ${host}; run \`gortex ca serve --advertise HOST:PORT\` with an address that it can reach, and invite it again`;
  return new GortexError('unavailable', message);
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/**
 * Takes the CA's certificate from a handshake that is not trusted and over which nothing is sent.
 * Anyone could show that certificate; the next handshake is verified against it.
 */
async function fetchPinned({ address, pin }: InviteToken): Promise<X509Certificate> {
  const socket = connect({ ...address, ALPNProtocols: ['h2'], rejectUnauthorized: false });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(authorityTimeoutMs) }).catch(
      ({ syscall }: NodeJS.ErrnoException) => {
        throw (syscall === 'getaddrinfo' ? unknownHost : unreachableAuthority)(address);
      },
    );
    const shown = socket.getPeerCertificate(true).issuerCertificate?.raw;
    const root = shown && new X509Certificate(shown);
    if (!root || !pinOf(root).equals(pin)) throw notTheAuthority(address);
    return root;
  } finally {
    socket.destroy();
  }
}
