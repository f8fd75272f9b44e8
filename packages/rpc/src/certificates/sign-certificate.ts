import { generateKeyPair, type KeyObject, randomBytes, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { promisify } from 'node:util';
import forge from 'node-forge';
import { groupUriPrefix, type Identity, roleUriPrefix } from './identity.ts';
import { keyToPem } from './pem-files.ts';

export interface CertifiedKey {
  readonly certificate: X509Certificate;
  readonly key: KeyObject;
}

export type Validity = Pick<Identity, 'notBefore' | 'notAfter'>;
export type Claims = Omit<Identity, 'serial'>;

const alternativeNameTags = { dns: 2, uri: 6, ip: 7 };
const longestCommonName = 64;

export function signAuthority(validity: Validity): Promise<CertifiedKey> {
  // Two CAs never share a subject, so a foreign certificate is reported as foreign, not as forged.
  return sign(`gortex CA ${randomBytes(4).toString('hex')}`, 3072, validity, [
    { name: 'basicConstraints', critical: true, cA: true, pathLenConstraint: 0 },
    { name: 'keyUsage', critical: true, keyCertSign: true, cRLSign: true },
  ]);
}

export function signIdentity(claims: Claims, issuer: CertifiedKey): Promise<CertifiedKey> {
  const extensions = [
    { name: 'basicConstraints', critical: true, cA: false },
    { name: 'keyUsage', critical: true, digitalSignature: true, keyEncipherment: true },
    // Either role may listen and may call.
    { name: 'extKeyUsage', serverAuth: true, clientAuth: true },
    { name: 'subjectAltName', altNames: alternativeNames(claims) },
    {
      name: 'authorityKeyIdentifier',
      keyIdentifier: toForge(issuer).generateSubjectKeyIdentifier().getBytes(),
    },
  ];
  return sign(claims.name.slice(0, longestCommonName), 2048, claims, extensions, issuer);
}

function alternativeNames({ hosts, role, groups }: Claims): object[] {
  const uris = groups.map((group) => groupUriPrefix + group);
  if (role) uris.unshift(roleUriPrefix + role);
  return [
    ...hosts.map((host) =>
      isIP(host)
        ? { type: alternativeNameTags.ip, ip: host }
        : { type: alternativeNameTags.dns, value: host },
    ),
    ...uris.map((value) => ({ type: alternativeNameTags.uri, value })),
  ];
}

/** Makes a key and its certificate, which is self-signed when there is no issuer. */
async function sign(
  commonName: string,
  modulusLength: number,
  { notBefore, notAfter }: Validity,
  extensions: readonly object[],
  issuer?: CertifiedKey,
): Promise<CertifiedKey> {
  const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength });
  const draft = forge.pki.createCertificate();
  draft.publicKey = forge.pki.publicKeyFromPem(
    publicKey.export({ type: 'spki', format: 'pem' }).toString(),
  );
  // node-forge writes the bytes as they are, and DER wants a positive number without padding.
  draft.serialNumber = `40${randomBytes(15).toString('hex')}`;
  draft.validity = { notBefore, notAfter };
  draft.setSubject([{ name: 'commonName', value: commonName }]);
  draft.setIssuer((issuer ? toForge(issuer) : draft).subject.attributes);
  draft.setExtensions([...extensions, { name: 'subjectKeyIdentifier' }]);
  const signingKey = forge.pki.privateKeyFromPem(keyToPem(issuer?.key ?? privateKey));
  draft.sign(signingKey, forge.md.sha256.create());
  return { certificate: new X509Certificate(forge.pki.certificateToPem(draft)), key: privateKey };
}

function toForge({ certificate }: CertifiedKey): forge.pki.Certificate {
  return forge.pki.certificateFromPem(certificate.toString());
}
