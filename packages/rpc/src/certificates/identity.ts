import type { X509Certificate } from 'node:crypto';
import { GortexError } from '@gortex/core-graph/error';

export const roles = ['daemon', 'proxy'] as const;
export type Role = (typeof roles)[number];

/** What a certificate says about its holder. */
export interface Identity {
  readonly name: string;
  /** Absent from a certificate that was not issued for gortex. */
  readonly role: Role | undefined;
  readonly groups: readonly string[];
  /** The DNS names and IP addresses under which the holder can be a peer. */
  readonly hosts: readonly string[];
  readonly serial: string;
  readonly notBefore: Date;
  readonly notAfter: Date;
}

// Role and groups are URIs among the alternative names, which cert-manager and openssl can issue too.
export const roleUriPrefix = 'gortex://role/';
export const groupUriPrefix = 'gortex://group/';

export function isGroupName(text: string): boolean {
  return /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/.test(text);
}

/** Groups and tokens are named by one rule. */
export function checkName(text: string, kind: 'group' | 'token'): string {
  if (isGroupName(text)) return text;
  throw new GortexError(
    'usage',
    `${JSON.stringify(text)} is not a ${kind} name; use up to 64 letters, digits, dots, dashes or underscores`,
  );
}

export function readIdentity(certificate: X509Certificate): Identity {
  // Node escapes commas inside a value, so one entry cannot pose as two.
  const entries = certificate.subjectAltName?.split(', ') ?? [];
  const after = (prefix: string) =>
    entries.filter((entry) => entry.startsWith(prefix)).map((entry) => entry.slice(prefix.length));
  const hosts = [...after('DNS:'), ...after('IP Address:')];
  const claimedRoles = after(`URI:${roleUriPrefix}`);
  return {
    name: hosts[0] ?? certificate.serialNumber,
    role: roles.find((role) => claimedRoles.includes(role)),
    groups: after(`URI:${groupUriPrefix}`),
    hosts,
    serial: certificate.serialNumber,
    notBefore: new Date(certificate.validFrom),
    notAfter: new Date(certificate.validTo),
  };
}

/** Ends the sentence "The certificate ..." with the cause and the cure, if it is out of date. */
export function validityProblem(
  { notBefore, notAfter }: Identity,
  renewal = 'renew it with `gortex ca issue`',
): string | undefined {
  const now = Date.now();
  if (now > notAfter.getTime()) return `expired on ${notAfter.toISOString()}; ${renewal}`;
  if (now < notBefore.getTime()) {
    return `is not valid until ${notBefore.toISOString()}; check the clocks of this host and the CA`;
  }
  return undefined;
}

/** Like {@link validityProblem}, for anything that bars a certificate from the fleet. */
export function identityProblem(identity: Identity): string | undefined {
  if (identity.role === undefined) return 'has no gortex role; issue one with `gortex ca issue`';
  return validityProblem(identity);
}
