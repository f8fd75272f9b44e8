import type { KeyObject, X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { GortexError } from '@gortex/core-graph';
import { writeAtomically, writeFailure } from '@gortex/core-graph/files';
import { type Address, formatAddress } from '../address.ts';
import { checkClaims, type ClaimOptions } from './claims.ts';
import { generateRsaKey } from './generate-key.ts';
import { clockSkewMs, type Identity, newLineage, readIdentity } from './identity.ts';
import { keyToPem, readCertificates, readKeyOf } from './pem-files.ts';
import type { CertifiedKey, Claims, Validity } from './sign-certificate.ts';
import { assertAuthorityInDate, isIssuedBy, tlsFileNames, writeTlsFolder } from './tls-folder.ts';

export interface IssueOptions extends ClaimOptions {
  /** The TLS folder to write. One that this CA issued to the same name is renewed. */
  readonly out: string;
}

interface CertificateOrder {
  readonly claims: Claims;
  readonly lineage: string;
  readonly publicKey: KeyObject;
  readonly lifetimeMs: number;
}

const keyFileName = 'ca.key';
const issuedFolderName = 'issued';
const addressFileName = 'address';
const yearMs = 365 * 24 * 60 * 60 * 1000;
const initCure = 'run `gortex ca init`, or use the GORTEX_HOME that holds the CA';

/** node-forge is slow to import, and only making a certificate needs it. */
const loadSigner = () => import('./sign-certificate.ts');

/** Makes a CA that lasts ten years in `folder`, which must be absent or empty. */
export async function initAuthority(folder: string): Promise<Identity> {
  const { certificate, key } = await (await loadSigner()).signAuthority(validFor(10 * yearMs));
  try {
    await mkdir(dirname(folder), { recursive: true, mode: 0o700 });
    const draft = await mkdtemp(`${resolve(folder)}-`);
    try {
      await writeFile(join(draft, keyFileName), keyToPem(key), { mode: 0o600 });
      await writeFile(join(draft, tlsFileNames.authority), certificate.toString());
      // A rename never replaces a folder that holds something, even when two commands race.
      await rename(draft, folder).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOTEMPTY' && error.code !== 'EEXIST') throw error;
        const message = `${folder} already holds a CA; issue from it with \`gortex ca issue\`, or move it away to start again`;
        throw new GortexError('conflict', message);
      });
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  } catch (error) {
    throw writeFailure(folder, error);
  }
  return readIdentity(certificate);
}

/** Writes a TLS folder whose certificate lasts a year, or as long as the CA if that is less. */
export async function issueCertificate(folder: string, options: IssueOptions): Promise<Identity> {
  const claims = checkClaims(options);
  const authority = await loadAuthority(folder);
  await assertReplaceable(options.out, claims.name, authority);

  const { publicKey, privateKey } = await generateRsaKey();
  const certificate = await certify(folder, authority, {
    claims: { ...claims, authorityAddress: await readAuthorityAddress(folder) },
    lineage: newLineage(),
    publicKey,
    lifetimeMs: yearMs,
  });
  writeTlsFolder(options.out, {
    authority: authority.certificate.toString(),
    certificate: certificate.toString(),
    key: keyToPem(privateKey),
  });
  return readIdentity(certificate);
}

/** Signs a certificate, and records it before anyone has it, so that it can always be revoked. */
export async function certify(
  folder: string,
  authority: CertifiedKey,
  { claims, lineage, publicKey, lifetimeMs }: CertificateOrder,
): Promise<X509Certificate> {
  const { signPublicKey } = await loadSigner();
  const remainingMs = readIdentity(authority.certificate).notAfter.getTime() - Date.now();
  const validity = validFor(Math.min(lifetimeMs, remainingMs));
  const certificate = signPublicKey({ ...claims, ...validity }, publicKey, lineage, authority);
  writeAtomically(issuedPath(folder, lineage), certificate.toString());
  return certificate;
}

export async function latestCertificate(
  folder: string,
  lineage: string,
): Promise<X509Certificate | undefined> {
  const path = issuedPath(folder, lineage);
  return existsSync(path) ? (await readCertificates(path, 'remove it'))[0] : undefined;
}

function issuedPath(folder: string, lineage: string): string {
  return join(folder, issuedFolderName, `${lineage}.crt`);
}

/** Where hosts reached `ca serve` when it last ran. */
export async function readAuthorityAddress(folder: string): Promise<string | undefined> {
  const path = join(folder, addressFileName);
  return existsSync(path) ? (await readFile(path, 'utf8')).trim() : undefined;
}

export function saveAuthorityAddress(folder: string, address: Address): void {
  writeAtomically(join(folder, addressFileName), `${formatAddress(address)}\n`);
}

/** The latest certificate of each lineage, by name and then by expiry. */
export async function listCertificates(folder: string): Promise<Identity[]> {
  await readCertificates(join(folder, tlsFileNames.authority), initCure);
  const issued = join(folder, issuedFolderName);
  const identities: Identity[] = [];
  for (const file of existsSync(issued) ? await readdir(issued) : []) {
    if (!file.endsWith('.crt')) continue;
    const [certificate] = await readCertificates(join(issued, file), 'remove it');
    identities.push(readIdentity(certificate));
  }
  return identities.sort(
    (a, b) => a.name.localeCompare(b.name) || a.notAfter.getTime() - b.notAfter.getTime(),
  );
}

export async function loadAuthority(folder: string): Promise<CertifiedKey> {
  const path = join(folder, tlsFileNames.authority);
  const [certificate] = await readCertificates(path, initCure);
  const key = await readKeyOf(certificate, join(folder, keyFileName), 'restore it from a backup');
  assertAuthorityInDate(certificate, path);
  return { certificate, key };
}

/** A slip in `--out` must not destroy another key, nor make a folder that carries the CA's key. */
async function assertReplaceable(out: string, name: string, authority: CertifiedKey) {
  const holds = (file: string) => existsSync(join(out, file));
  const refuse = (what: string) =>
    new GortexError('conflict', `${out} holds ${what}; give --out a new or empty folder`);
  if (holds(keyFileName)) throw refuse('the key of a CA');
  if (!Object.values(tlsFileNames).some(holds)) return;

  const existing = await readCertificates(join(out, tlsFileNames.certificate), '').catch(() => []);
  const isRenewal = existing.some(
    (certificate) =>
      isIssuedBy(certificate, authority.certificate) &&
      readIdentity(certificate).hosts.includes(name),
  );
  if (!isRenewal) throw refuse(`TLS files that this CA did not issue to ${name}`);
}

function validFor(durationMs: number): Validity {
  const now = Date.now();
  return { notBefore: new Date(now - clockSkewMs), notAfter: new Date(now + durationMs) };
}
