import { rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { createTestAuthority, dayMs } from '../testing/certificates.ts';
import { loadTlsFolder, writeTlsFolder } from './tls-folder.ts';

const [ca, otherCa] = await Promise.all([createTestAuthority(), createTestAuthority()]);
const [alpha, stranger] = await Promise.all([ca.issue('alpha'), otherCa.issue('alpha')]);

function folderWith(files) {
  const folder = ca.newFolder();
  writeTlsFolder(folder, { ...alpha, ...files });
  return folder;
}

const faults = {
  'a foreign certificate': [{ authority: stranger.authority }, /was not issued by the CA in/],
  'a key of another certificate': [{ key: stranger.key }, /tls\.key is not the key of/],
  'an empty certificate': [{ certificate: '' }, /tls\.crt is not a PEM certificate; make/],
  'a damaged key': [{ key: 'hello' }, /tls\.key is not an unencrypted PEM private key; make/],
};
for (const [title, [files, message]] of Object.entries(faults)) {
  test(`explains ${title}`, async (t) => {
    await t.throwsAsync(loadTlsFolder(folderWith(files)), { code: 'invalid', message });
  });
}

const unusable = {
  expired: [{ notAfter: new Date(Date.now() - dayMs) }, /expired on .*; renew it/],
  'not yet valid': [{ notBefore: new Date(Date.now() + dayMs / 2) }, /not valid until .*clocks/],
};
for (const [title, [claims, message]] of Object.entries(unusable)) {
  test(`explains a certificate that is ${title}`, async (t) => {
    const { folder } = await ca.issueUnchecked('alpha', claims);
    await t.throwsAsync(loadTlsFolder(folder), { code: 'invalid', message });
  });
}

test('names a missing file', async (t) => {
  const folder = folderWith({});
  rmSync(join(folder, 'ca.crt'));
  await t.throwsAsync(loadTlsFolder(folder), { code: 'not_found', message: /ca\.crt is missing/ });
});

test('reads files saved with a BOM and CRLF, and a bundle of several CAs', async (t) => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const folder = folderWith({
    authority: windows(`# old\n${stranger.authority}# new\n${alpha.authority}`),
    certificate: windows(alpha.certificate),
    key: windows(alpha.key),
  });
  t.like(await loadTlsFolder(folder), { identity: alpha.identity, key: alpha.key });
});
