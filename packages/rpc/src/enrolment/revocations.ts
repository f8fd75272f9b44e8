import type { KeyObject } from 'node:crypto';
import { GortexError } from '@gortex/core-graph';
import { listCertificates, loadAuthority } from '../certificates/authority.ts';
import { type Identity, lineageOf } from '../certificates/identity.ts';
import { type SignedRevocations, signRevocations } from '../certificates/revocation-list.ts';
import { FleetRecords } from '../membership/fleet-records.ts';
import { type Ledger, openLedger } from './ledger.ts';

export interface Standing extends Identity {
  readonly status: 'valid' | 'expired' | 'revoked';
}

/** The latest certificate of each lineage. */
export async function listStandings(folder: string): Promise<Standing[]> {
  const { revoked } = openLedger(folder);
  return (await listCertificates(folder)).map((identity) => {
    if (revoked.has(lineageOf(identity))) return { ...identity, status: 'revoked' };
    return { ...identity, status: identity.notAfter.getTime() < Date.now() ? 'expired' : 'valid' };
  });
}

/**
 * Revokes every certificate and invite that a name has so far, and gives the number of the new
 * list. The host whose records are in `recordsDir` learns of it without asking.
 */
export async function revokeName(
  folder: string,
  givenName: string,
  recordsDir: string,
): Promise<number> {
  const name = givenName.toLowerCase();
  const authority = await loadAuthority(folder);
  const ledger = openLedger(folder);
  // In the order in which a joining host moves through them, so that it is seen in at least one.
  const invites = [...ledger.invites.entries(), ...ledger.spent.entries()];
  const lineages = [
    ...invites.flatMap(([, invite]) => (invite.name === name ? [invite.lineage] : [])),
    ...(await listCertificates(folder)).filter((held) => held.name === name).map(lineageOf),
  ];
  if (lineages.length === 0) {
    const message = `this CA issued nothing to ${JSON.stringify(givenName)}; \`gortex ca list\` has the names`;
    throw new GortexError('not_found', message);
  }
  for (const lineage of lineages) {
    if (!ledger.revoked.has(lineage)) ledger.revoked.set(lineage, { name, revokedMs: Date.now() });
  }
  const records = new FleetRecords(recordsDir, authority.certificate);
  return records.keepRevocations(currentRevocations(ledger, authority.key)).number;
}

export function currentRevocations({ revoked }: Ledger, key: KeyObject): SignedRevocations {
  const lineages = revoked.keys();
  return signRevocations({ number: lineages.length, issuedMs: Date.now(), lineages }, key);
}
