import { createHash, type X509Certificate } from 'node:crypto';
import { GortexError } from '@gortex/core-graph';
import { type Address, formatAddress, parseAddress } from '../address.ts';

export interface InviteToken {
  readonly secret: Buffer;
  /** The SHA-256 of the CA's certificate. */
  readonly pin: Buffer;
  readonly address: Address;
}

export const secretBytes = 32;
const pinBytes = 32;
const checksumBytes = 4;
/** Lets redaction and secret scanners know one. */
const prefix = 'gtxjoin_';

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest();
export const pinOf = (authority: X509Certificate) => sha256(authority.raw);

const checksumOf = (body: Buffer) => sha256(body).subarray(0, checksumBytes);

export function formatInviteToken({ secret, pin, address }: InviteToken): string {
  const body = Buffer.concat([secret, pin, Buffer.from(formatAddress(address))]);
  return prefix + Buffer.concat([checksumOf(body), body]).toString('base64url');
}

/** The checksum keeps a token that was cut short from being sent to some other address. */
export function parseInviteToken(text: string): InviteToken {
  const token = text.trim();
  const bytes = Buffer.from(token.slice(prefix.length), 'base64url');
  const body = bytes.subarray(checksumBytes);
  if (!token.startsWith(prefix) || !checksumOf(body).equals(bytes.subarray(0, checksumBytes))) {
    const message = `that is not a whole invite; copy all of the ${prefix}… that \`gortex ca invite\` printed`;
    throw new GortexError('invalid', message);
  }
  return {
    secret: body.subarray(0, secretBytes),
    pin: body.subarray(secretBytes, secretBytes + pinBytes),
    address: parseAddress(body.toString('utf8', secretBytes + pinBytes)),
  };
}
