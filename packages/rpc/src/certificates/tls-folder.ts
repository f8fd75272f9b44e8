import type { X509Certificate } from 'node:crypto';
import { join } from 'node:path';
import { GortexError } from '@gortex/core-graph';
import { writeAtomically } from '@gortex/core-graph/files';
import { type Identity, readIdentity, validityProblem } from './identity.ts';
import { type Certificates, keyToPem, readCertificates, readKeyOf } from './pem-files.ts';

/** The contents of a TLS folder, as PEM text. */
export interface TlsFiles {
  readonly authority: string;
  readonly certificate: string;
  readonly key: string;
}

/** A TLS folder whose files are known to belong together and to be in date. */
export interface TlsCredentials extends TlsFiles {
  readonly identity: Identity;
}

export interface TlsFolder extends TlsCredentials {
  /** The certificate in `ca.crt` that this host's own goes back to. */
  readonly root: X509Certificate;
}

export const tlsFileNames = {
  authority: 'ca.crt',
  certificate: 'tls.crt',
  key: 'tls.key',
} as const;

export async function loadTlsFolder(folder: string): Promise<TlsFolder> {
  const cure = `make the folder with \`gortex join\` or \`gortex ca issue NAME --out ${folder}\``;
  const authorityPath = join(folder, tlsFileNames.authority);
  const certificatePath = join(folder, tlsFileNames.certificate);
  const chain = await readCertificates(certificatePath, cure);
  const key = await readKeyOf(chain[0], join(folder, tlsFileNames.key), cure);
  const authorities = await readCertificates(authorityPath, cure);

  const root = findRoot(chain, authorities);
  if (!root) {
    const message = `${certificatePath} was not issued by the CA in ${authorityPath}; ${cure}`;
    throw new GortexError('invalid', message);
  }
  assertAuthorityInDate(root, authorityPath);
  const identity = readIdentity(chain[0]);
  const problem = validityProblem(identity);
  if (problem) throw new GortexError('invalid', `${certificatePath} ${problem}`);

  return {
    authority: authorities.join(''),
    certificate: chain.join(''),
    key: keyToPem(key),
    identity,
    root,
  };
}

/** What a folder's certificate says, whether or not it is of any use. */
export async function readOwnIdentity(folder: string): Promise<Identity> {
  const [certificate] = await readCertificates(
    join(folder, tlsFileNames.certificate),
    'replace it',
  );
  return readIdentity(certificate);
}

export function hasJoined(folder: string): Promise<boolean> {
  return readOwnIdentity(folder).then(
    ({ enrolled }) => enrolled,
    () => false,
  );
}

export function assertAuthorityInDate(authority: X509Certificate, path: string): void {
  const renewal = 'make a new CA and issue every certificate again';
  const problem = validityProblem(readIdentity(authority), renewal);
  if (problem) throw new GortexError('invalid', `${path} ${problem}`);
}

export function isIssuedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

/** Only for a clear message at start-up: the TLS handshake does the verification that counts. */
function findRoot(chain: Certificates, authorities: Certificates): X509Certificate | undefined {
  return authorities.find((authority) => chain.some((link) => isIssuedBy(link, authority)));
}

export function writeTlsFolder(folder: string, files: TlsFiles): void {
  for (const part of ['authority', 'key', 'certificate'] as const) {
    writeAtomically(join(folder, tlsFileNames[part]), files[part], part === 'key' ? 0o600 : 0o644);
  }
}
