import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCallContext } from '@gortex/core-graph';
import test from 'ava';
import { eventually } from '../../../../test/support/eventually.ts';
import { loadAuthority } from '../certificates/authority.ts';
import { signRevocations } from '../certificates/revocation-list.ts';
import { writeTlsFolder } from '../certificates/tls-folder.ts';
import { revokeName } from '../enrolment/revocations.ts';
import {
  connect,
  createCompanyPki,
  createTestAuthority,
  emptyPage,
  listen,
  openMembership,
  scriptedReader,
  search,
  serveTestAuthority,
} from '../testing/index.ts';
import { FleetRecords } from './fleet-records.ts';

const [ca, otherCa] = await Promise.all([createTestAuthority(), createTestAuthority()]);

const ask = (client) => client.reader.searchSymbols(search, createCallContext());
const refusalOf = (client) =>
  eventually(() =>
    ask(client).then(
      () => false,
      (error) => error,
    ),
  );

async function hostWith(t, files, options = {}) {
  const folders = { tlsDir: ca.newFolder(), recordsDir: ca.newFolder() };
  writeTlsFolder(folders.tlsDir, files);
  return Object.assign(await openMembership(t, { ...folders, ...options }), folders);
}

test('a revocation ends calls on open connections, in both directions', async (t) => {
  const service = await serveTestAuthority(t, ca);
  const host = await openMembership(t, await service.enrol('careful'));
  // It was issued by hand, and its holder does not poll, as a thief would not.
  const stolen = await ca.issue('stolen');
  const incoming = connect(t, (await listen(t, scriptedReader(), host)).peer, stolen);
  const outgoing = connect(t, (await listen(t, scriptedReader(), stolen)).peer, host);
  t.deepEqual([await ask(incoming), await ask(outgoing)], [emptyPage, emptyPage]);

  await service.revoke('stolen');
  await host.start();
  t.regex((await refusalOf(incoming)).message, /^the caller's certificate was revoked/);
  t.regex((await refusalOf(outgoing)).message, /^its certificate was revoked/);
});

test('the list outlasts a restart, and is neither rolled back nor forged', async (t) => {
  const [{ certificate, key }, other] = await Promise.all(
    [ca, otherCa].map(({ folder }) => loadAuthority(folder)),
  );
  const listOf = (lineages, signer = key) =>
    signRevocations({ number: lineages.length, issuedMs: Date.now(), lineages }, signer);
  const host = await hostWith(t, await ca.issue('keeper'));
  const records = new FleetRecords(host.recordsDir, certificate);
  records.keepRevocations(listOf(['A', 'B']));
  t.throws(() => records.keepRevocations(listOf(['A'])), {
    message: /is older than this host's 2/,
  });
  t.throws(() => records.keepRevocations(listOf(['C', 'D', 'E'], other.key)), {
    message: /not signed/,
  });
  const reopen = () => openMembership(t, { tlsDir: host.tlsDir, recordsDir: host.recordsDir });
  const restarted = await reopen();
  t.deepEqual([...restarted.current.revoked], ['A', 'B']);

  const [path] = records.paths;
  writeFileSync(path, readFileSync(path, 'utf8').replace('B', 'C'));
  await t.throwsAsync(reopen(), { message: /is not signed by the CA/ });
  rmSync(path);
  await restarted.reconfigure({
    tlsDir: host.tlsDir,
    recordsDir: host.recordsDir,
    onProblem: t.fail,
  });
  t.deepEqual([...restarted.current.revoked], ['A', 'B']);
});

test('a host without the address of a CA still follows the list in its home', async (t) => {
  const [host, caller] = [
    await hostWith(t, await otherCa.issue('alone')),
    await otherCa.issue('caller'),
  ];
  const client = connect(t, (await listen(t, scriptedReader(), host)).peer, caller);
  await ask(client);
  await revokeName(otherCa.folder, 'caller', host.recordsDir);
  t.regex((await refusalOf(client)).message, /was revoked/);
});

test("a company's EC certificates work by name, with the groups of the allow-list", async (t) => {
  const issue = createCompanyPki();
  const allowed = new Map([
    ['gateway.corp.test', ['payments']],
    ['spiffe://corp.test/ci', []],
  ]);
  const server = await hostWith(t, issue('graph.corp.test'), { allowed });
  const groupsSeen = [];
  const reader = scriptedReader((_request, { groups }) => groupsSeen.push(groups) && emptyPage);
  const { peer } = await listen(t, reader, server);
  const callAs = async (files) => connect(t, peer, await hostWith(t, files));

  const gateway = await callAs(issue('Gateway.corp.test'));
  await ask(gateway);
  await ask(await callAs(issue('spiffe://corp.test/ci')));
  await t.throwsAsync(ask(await callAs(issue('wiki.corp.test'))), {
    message: /add wiki\.corp\.test to tls_allow/,
  });
  const foreign = createCompanyPki()('gateway.corp.test');
  await t.throwsAsync(
    ask(await callAs({ ...foreign, authority: foreign.authority + server.current.authority })),
    { code: 'refused' },
  );
  t.deepEqual(groupsSeen, [['payments'], []]);

  await server.reconfigure({
    tlsDir: server.tlsDir,
    recordsDir: server.recordsDir,
    onProblem: t.fail,
  });
  await t.throwsAsync(ask(gateway), { code: 'refused' });
});

test('files that are swapped in as Kubernetes does are used without a restart', async (t) => {
  const volume = ca.newFolder();
  async function mount(files) {
    const version = ca.newFolder();
    writeTlsFolder(version, files);
    symlinkSync(version, join(volume, '..next'));
    renameSync(join(volume, '..next'), join(volume, '..data'));
  }
  const [before, after] = [createCompanyPki(), createCompanyPki()];
  await mount(before('graph'));
  for (const name of ['ca.crt', 'tls.crt', 'tls.key'])
    symlinkSync(join('..data', name), join(volume, name));
  const allowed = new Map([['gateway', []]]);
  const server = await openMembership(t, { tlsDir: volume, recordsDir: ca.newFolder(), allowed });
  const { peer } = await listen(t, scriptedReader(), server);
  const oldCaller = connect(t, peer, await hostWith(t, before('gateway')));

  await mount({ ...before('graph'), key: before('graph').key });
  t.regex(await eventually(() => server.problems[0]), /tls\.key is not the key of/);
  t.deepEqual(await ask(oldCaller), emptyPage);

  await mount(after('graph'));
  t.regex((await refusalOf(oldCaller)).message, /a CA that ca\.crt no longer holds/);
  t.deepEqual(await ask(connect(t, peer, await hostWith(t, after('gateway')))), emptyPage);
});
