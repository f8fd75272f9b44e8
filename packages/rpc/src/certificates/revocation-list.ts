import { type KeyObject, sign, verify, type X509Certificate } from 'node:crypto';

export interface RevocationList {
  /** Rises with each revocation. */
  readonly number: number;
  /** When the CA last vouched for it. */
  readonly issuedMs: number;
  readonly lineages: readonly string[];
}

/** A list as it travels and is kept. */
export interface SignedRevocations {
  readonly list: string;
  readonly signature: string;
}

/** The prefix keeps a signature of a list from passing for one of anything else. */
const signedBytes = (list: string) => Buffer.from(`gortex revocations\n${list}`);

export function signRevocations(content: RevocationList, key: KeyObject): SignedRevocations {
  const list = JSON.stringify(content);
  return { list, signature: sign('sha256', signedBytes(list), key).toString('base64') };
}

/** Gives nothing unless this CA signed it. */
export function verifyRevocations(
  { list, signature }: SignedRevocations,
  authority: X509Certificate,
): RevocationList | undefined {
  if (typeof list !== 'string' || typeof signature !== 'string') return undefined;
  const signatureBytes = Buffer.from(signature, 'base64');
  const isGenuine = verify('sha256', signedBytes(list), authority.publicKey, signatureBytes);
  return isGenuine ? (JSON.parse(list) as RevocationList) : undefined;
}
