import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { GortexError } from '@gortex/core-graph';
import { isHost } from '../address.ts';
import { checkName, type Identity, readIdentity, type Role, roles } from './identity.ts';
import { keyToPem, readCertificates, readKeyOf } from './pem-files.ts';
import type { CertifiedKey, Validity } from './sign-certificate.ts';
import { assertAuthorityInDate, isIssuedBy, tlsFileNames, writeTlsFolder } from './tls-folder.ts';

export interface IssueOptions {
  /** A DNS name or an IP address: the NAME of `NAME@HOST:PORT`. */
  readonly name: string;
  /** The TLS folder to write. One that this CA issued to the same name is renewed. */
  readonly out: string;
  /** `daemon` unless given. */
  readonly role?: Role | undefined;
  readonly groups?: readonly string[] | undefined;
  /** Further DNS names and IP addresses, for peers written as `HOST:PORT`. */
  readonly hosts?: readonly string[] | undefined;
}

const keyFileName = 'ca.key';
const issuedFolderName = 'issued';
const yearMs = 365 * 24 * 60 * 60 * 1000;
const clockSkewMs = 10 * 60 * 1000;
const initCure = 'run `gortex ca init`, or use the GORTEX_HOME that holds the CA';

/** node-forge is slow to import, and only making a certificate needs it. */
const loadSigner = () => import('./sign-certificate.ts');

/** Makes a CA that lasts ten years in `folder`, which must be absent or empty. */
export async function initAuthority(folder: string): Promise<Identity> {
  const { certificate, key } = await (await loadSigner()).signAuthority(validFor(10 * yearMs));
  await writingTo(folder, async () => {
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
  });
  return readIdentity(certificate);
}

/** Writes a TLS folder whose certificate lasts a year, or as long as the CA if that is less. */
export async function issueCertificate(folder: string, options: IssueOptions): Promise<Identity> {
  const claims = checkClaims(options);
  const authority = await loadAuthority(folder);
  await assertReplaceable(options.out, claims.name, authority);

  const remainingMs = readIdentity(authority.certificate).notAfter.getTime() - Date.now();
  const validity = validFor(Math.min(yearMs, remainingMs));
  const { signIdentity } = await loadSigner();
  const { certificate, key } = await signIdentity({ ...claims, ...validity }, authority);

  await writingTo(options.out, () =>
    writeTlsFolder(options.out, {
      authority: authority.certificate.toString(),
      certificate: certificate.toString(),
      key: keyToPem(key),
    }),
  );
  await writingTo(folder, async () => {
    const issued = join(folder, issuedFolderName);
    await mkdir(issued, { recursive: true, mode: 0o700 });
    await writeFile(join(issued, `${certificate.serialNumber}.crt`), certificate.toString());
  });
  return readIdentity(certificate);
}

/** Every certificate the CA has issued, by name and then by expiry. */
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

function checkClaims({ name, role = 'daemon', groups = [], hosts = [] }: IssueOptions) {
  const refuse = (value: string, advice: string) =>
    new GortexError('usage', `${JSON.stringify(value)} is not ${advice}`);
  const allHosts = [name, ...hosts].map((host) => host.toLowerCase());
  for (const host of allHosts) {
    if (!isHost(host)) throw refuse(host, 'a DNS name or IP address; use one such as build-01');
  }
  for (const group of groups) checkName(group, 'group');
  if (!roles.includes(role)) throw refuse(role, `a role; use ${roles.join(' or ')}`);
  return {
    name: name.toLowerCase(),
    role,
    groups: [...new Set(groups)],
    hosts: [...new Set(allHosts)],
  };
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

function writingTo(folder: string, write: () => Promise<void>): Promise<void> {
  return write().catch((cause: NodeJS.ErrnoException) => {
    if (cause instanceof GortexError) throw cause;
    const message = `cannot write to ${folder} (${cause.code}); check that it is a folder you may write to`;
    throw new GortexError('invalid', message, { cause });
  });
}
