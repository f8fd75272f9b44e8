import { createPrivateKey, type KeyObject, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { GortexError } from '@gortex/core-graph';

const certificateBlock = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export type Certificates = readonly [X509Certificate, ...X509Certificate[]];

/** Reads every certificate of a PEM file. `cure` ends the message of any error. */
export function readCertificates(path: string, cure: string): Promise<Certificates> {
  return readPem(path, 'a PEM certificate', cure, parseCertificates);
}

export function parseCertificates(text: string): Certificates {
  const [first = '', ...rest] = text.match(certificateBlock) ?? [];
  return [new X509Certificate(first), ...rest.map((block) => new X509Certificate(block))];
}

/** Reads the private key of `certificate`. `cure` ends the message of any error. */
export async function readKeyOf(
  certificate: X509Certificate,
  path: string,
  cure: string,
): Promise<KeyObject> {
  const key = await readPem(path, 'an unencrypted PEM private key', cure, createPrivateKey);
  if (certificate.checkPrivateKey(key)) return key;
  throw new GortexError('invalid', `${path} is not the key of the certificate beside it; ${cure}`);
}

export function keyToPem(key: KeyObject): string {
  return key.export({ type: 'pkcs8', format: 'pem' }).toString();
}

async function readPem<T>(
  path: string,
  expected: string,
  cure: string,
  parse: (text: string) => T,
): Promise<T> {
  const text = await readFile(path, 'utf8').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') throw new GortexError('not_found', `${path} is missing; ${cure}`);
    const message = `${path} cannot be read (${cause.code}); check its path, owner and mode`;
    throw new GortexError('invalid', message, { cause });
  });
  try {
    return parse(text);
  } catch (cause) {
    throw new GortexError('invalid', `${path} is not ${expected}; ${cure}`, { cause });
  }
}
