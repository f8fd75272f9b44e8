import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createFolder, writeFiles } from '../support/index.ts';

const extendedUsages = { 'server auth': 'serverAuth', 'client auth': 'clientAuth' };

/** The Secret that cert-manager would make of a Certificate's spec, signed by another or by itself. */
export function issueSecret(spec, authority?) {
  const folder = createFolder();
  const openssl = (line) =>
    execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const subject = `[req]\nprompt=no\ndistinguished_name=name\n[name]\nO=${spec.secretName}\n`;
  writeFiles(folder, { subject, extensions: extensionsOf(spec).join('\n') });
  if (authority)
    writeFiles(folder, { 'ca.crt': authority['tls.crt'], 'ca.key': authority['tls.key'] });

  openssl(`ecparam -genkey -noout -name P-${spec.privateKey.size} -out tls.key`);
  openssl('req -new -config subject -key tls.key -out request');
  const signer = authority ? '-CA ca.crt -CAkey ca.key -CAcreateserial' : '-signkey tls.key';
  openssl(`x509 -req -sha256 -in request -extfile extensions -days 90 ${signer} -out tls.crt`);
  const certificate = read('tls.crt');
  return {
    'ca.crt': authority?.['tls.crt'] ?? certificate,
    'tls.crt': certificate,
    'tls.key': read('tls.key'),
  };
}

function extensionsOf({ isCA, dnsNames, uris, usages }) {
  if (isCA) return ['basicConstraints=critical,CA:TRUE', 'keyUsage=critical,keyCertSign'];
  const names = [...dnsNames.map((name) => `DNS:${name}`), ...uris.map((uri) => `URI:${uri}`)];
  return [
    `subjectAltName=critical,${names.join()}`,
    'keyUsage=critical,digitalSignature',
    `extendedKeyUsage=${usages.flatMap((usage) => extendedUsages[usage] ?? []).join()}`,
  ];
}
