import { randomBytes } from 'node:crypto';
import { mkdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { GortexError } from '@gortex/core-graph';
import type { Address } from '../address.ts';
import { loadAuthority } from '../certificates/authority.ts';
import { checkClaims, type ClaimOptions } from '../certificates/claims.ts';
import { newLineage } from '../certificates/identity.ts';
import { formatInviteToken, pinOf, secretBytes, sha256 } from './invite-token.ts';
import { type Invite, type Ledger, openLedger } from './ledger.ts';
import { listStandings } from './revocations.ts';

export interface InviteOptions extends ClaimOptions {
  /** Where the joining host reaches `ca serve`. */
  readonly address: Address;
  readonly lifetimeMs: number;
}

const keyOf = (secret: Uint8Array) => sha256(secret).toString('hex');

/** Gives the token, of which only a hash is kept. It replaces an unused invite for the same name. */
export async function createInvite(
  folder: string,
  options: InviteOptions,
): Promise<Invite & { token: string }> {
  const claims = checkClaims(options);
  const authority = await loadAuthority(folder);
  const standings = await listStandings(folder);
  if (standings.some(({ name, status }) => name === claims.name && status === 'valid')) {
    const message = `${claims.name} has a valid certificate; choose another name, or run \`gortex ca revoke ${claims.name}\` first`;
    throw new GortexError('conflict', message);
  }
  const { invites } = openLedger(folder);
  for (const [key, { name, expiresMs }] of invites.entries()) {
    if (name === claims.name || expiresMs < Date.now()) invites.delete(key);
  }
  const secret = randomBytes(secretBytes);
  const invite = { ...claims, lineage: newLineage(), expiresMs: Date.now() + options.lifetimeMs };
  invites.set(keyOf(secret), invite);
  const pin = pinOf(authority.certificate);
  return { ...invite, token: formatInviteToken({ secret, pin, address: options.address }) };
}

/** The invites that can still be used. */
export function listInvites(folder: string): Invite[] {
  const ledger = openLedger(folder);
  const all = ledger.invites.entries().map(([, invite]) => invite);
  return all.filter((invite) => isOpen(invite, ledger));
}

/** Of any number of callers, in any number of processes, one gets the invite. */
export async function spendInvite(ledger: Ledger, secret: Uint8Array): Promise<Invite> {
  const key = keyOf(secret);
  const invite = ledger.invites.get(key);
  if (invite && isOpen(invite, ledger) && (await moveToSpent(ledger, key))) return invite;
  throw new GortexError(
    'refused',
    'the invite was used, has expired or was withdrawn; get a new one with `gortex ca invite`',
  );
}

function isOpen({ expiresMs, lineage }: Invite, { revoked }: Ledger): boolean {
  return Date.now() < expiresMs && !revoked.has(lineage);
}

async function moveToSpent({ invites, spent }: Ledger, key: string): Promise<boolean> {
  await mkdir(dirname(spent.pathOf(key)), { recursive: true, mode: 0o700 });
  return rename(invites.pathOf(key), spent.pathOf(key)).then(
    () => true,
    (error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return false;
      throw error;
    },
  );
}
