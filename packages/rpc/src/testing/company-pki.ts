import { generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import forge from 'node-forge';
import { keyToPem } from '../certificates/pem-files.ts';

const { asn1 } = forge;
const { Class, Type } = asn1;

const bytes = (node) => Buffer.from(asn1.toDer(node).getBytes(), 'binary');
const value = (type, content) =>
  asn1.create(Class.UNIVERSAL, type, Array.isArray(content), content);
const tagged = (tag, content) =>
  asn1.create(Class.CONTEXT_SPECIFIC, tag, Array.isArray(content), content);
const sequence = (...items) => value(Type.SEQUENCE, items);
const oid = (text) => value(Type.OID, asn1.oidToDer(text).getBytes());
const time = (offsetMs) => value(Type.UTCTIME, asn1.dateToUtcTime(new Date(Date.now() + offsetMs)));
const named = (name) =>
  sequence(value(Type.SET, [sequence(oid('2.5.4.3'), value(Type.UTF8, name))]));
const extension = (id, content) =>
  sequence(oid(id), value(Type.OCTETSTRING, bytes(content).toString('binary')));

/** node-forge cannot sign with EC keys, so the certificate is put together from its ASN.1. */
function issue(name, extensions, issuer) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const ecdsaWithSha256 = sequence(oid('1.2.840.10045.4.3.2'));
  const body = sequence(
    tagged(0, [value(Type.INTEGER, '\x02')]),
    value(Type.INTEGER, `\x01${randomBytes(12).toString('binary')}`),
    ecdsaWithSha256,
    named(issuer?.name ?? name),
    sequence(time(-3_600_000), time(90 * 86_400_000)),
    named(name),
    asn1.fromDer(publicKey.export({ type: 'spki', format: 'der' }).toString('binary'), {
      decodeBitStrings: false,
    }),
    tagged(3, [sequence(...extensions)]),
  );
  const signature = sign('sha256', bytes(body), issuer?.privateKey ?? privateKey).toString(
    'binary',
  );
  const der = bytes(sequence(body, ecdsaWithSha256, value(Type.BITSTRING, `\0${signature}`)));
  return {
    name,
    privateKey,
    pem: forge.pem.encode({ type: 'CERTIFICATE', body: der.toString('binary') }),
  };
}

/** A root and an intermediate with EC keys, whose certificates know nothing of gortex. */
export function createCompanyPki() {
  const isAuthority = extension('2.5.29.19', sequence(value(Type.BOOLEAN, '\xff')));
  const root = issue(`Root ${randomBytes(4).toString('hex')}`, [isAuthority]);
  const intermediate = issue(`Issuing ${root.name}`, [isAuthority], root);
  return (name) => {
    const alternativeName = tagged(name.includes('://') ? 6 : 2, name);
    const leaf = issue(
      'service',
      [extension('2.5.29.17', sequence(alternativeName))],
      intermediate,
    );
    return {
      authority: root.pem,
      certificate: leaf.pem + intermediate.pem,
      key: keyToPem(leaf.privateKey),
    };
  };
}
