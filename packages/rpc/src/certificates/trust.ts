import type { X509Certificate } from 'node:crypto';
import { type Identity, lineageOf, validityProblem } from './identity.ts';
import { parseCertificates } from './pem-files.ts';
import { isIssuedBy, type TlsCredentials } from './tls-folder.ts';

/** Lower-case names of certificates from another PKI, with the groups that each is given. */
export type AllowList = ReadonlyMap<string, readonly string[]>;

/** A host's own certificate, and what it knows about those of others beyond `ca.crt`. */
export interface Trust extends TlsCredentials {
  readonly allowed?: AllowList | undefined;
  /** Lineages. */
  readonly revoked?: ReadonlySet<string> | undefined;
}

/** Fixed, or kept up to date by something else. Its users ask again for each call. */
export type TrustSource = Trust | { readonly current: Trust };

export function currentTrust(source: TrustSource): Trust {
  return 'current' in source ? source.current : source;
}

/** The other end of a connection whose handshake succeeded. */
export interface Counterpart {
  readonly certificate: X509Certificate;
  readonly identity: Identity;
  /** What `ca.crt` held then. */
  readonly authority: string;
}

/**
 * Who the other end is to this host now, or the end of the sentence "Its certificate ...". It is
 * asked for every call in both directions, since a connection outlives what its handshake proved.
 */
export function admit(other: Counterpart, trust: Trust, needsRole = true): Identity | string {
  const problem = standingProblem(other.identity, trust);
  if (problem) return problem;
  if (other.authority !== trust.authority && !isStillTrusted(other, trust.authority)) {
    return 'was accepted under a CA that ca.crt no longer holds; issue both ends from one CA';
  }
  const listed = findListed(other.identity, trust.allowed);
  if (listed) return listed;
  if (other.identity.role !== undefined || !needsRole) return other.identity;
  return `has no gortex role; issue one with \`gortex ca issue\`, or add ${other.identity.name} to tls_allow`;
}

/** Ends the sentence "The certificate ...", if it is revoked or out of date. */
export function standingProblem(identity: Identity, { revoked }: Trust): string | undefined {
  return revoked?.has(lineageOf(identity)) ? revokedProblem : validityProblem(identity);
}

export const revokedProblem = 'was revoked; join again with a new invite from `gortex ca invite`';

/** The list, not the certificate, gives the groups. */
function findListed(identity: Identity, allowed: AllowList | undefined): Identity | undefined {
  if (!allowed?.size) return undefined;
  for (const name of [...identity.hosts, ...identity.aliases]) {
    const groups = allowed.get(name.toLowerCase());
    if (groups) return { ...identity, name, groups };
  }
  return undefined;
}

/** Reading certificates costs more than a small query, so each connection is judged once. */
const verdicts = new WeakMap<Counterpart, { authority: string; isTrusted: boolean }>();

function isStillTrusted(other: Counterpart, authority: string): boolean {
  const known = verdicts.get(other);
  if (known?.authority === authority) return known.isTrusted;
  const isTrusted =
    parseCertificates(other.authority).every((root) => authority.includes(root.toString())) ||
    parseCertificates(authority).some((root) => isIssuedBy(other.certificate, root));
  verdicts.set(other, { authority, isTrusted });
  return isTrusted;
}
