import type { X509Certificate } from 'node:crypto';
import { join } from 'node:path';
import { keyToPem, readCertificates, readKeyOf } from './pem-files.ts';
import { tlsFileNames } from './tls-folder.ts';

export interface KeyPair {
  readonly certificate: X509Certificate;
  /** The chain and the key, as `node:tls` takes them. */
  readonly pem: { readonly cert: string; readonly key: string };
}

/** Reads a folder's certificate and key, from any issuer, for a server that asks callers for none. */
export async function loadKeyPair(folder: string): Promise<KeyPair> {
  const cure = `put ${tlsFileNames.certificate} and its ${tlsFileNames.key} in ${folder}`;
  const chain = await readCertificates(join(folder, tlsFileNames.certificate), cure);
  const key = await readKeyOf(chain[0], join(folder, tlsFileNames.key), cure);
  return { certificate: chain[0], pem: { cert: chain.join(''), key: keyToPem(key) } };
}
