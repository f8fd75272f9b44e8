import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { generateRsaKey } from '../certificates/generate-key.ts';
import { authorityHostName } from '../certificates/identity.ts';
import {
  createTestAuthority,
  dayMs,
  lastingForFile,
  listen,
  scriptedReader,
  serveTestAuthority,
} from '../testing/index.ts';
import { enrolmentService } from './enrolment-service.ts';
import { formatInviteToken, parseInviteToken } from './invite-token.ts';
import { openLedger } from './ledger.ts';
import { listStandings } from './revocations.ts';

const [ca, otherCa] = await Promise.all([createTestAuthority(), createTestAuthority()]);
const spki = ({ publicKey }) => publicKey.export({ type: 'spki', format: 'der' });
const publicKey = spki(await generateRsaKey());
const owner = lastingForFile(test);
let service;
test.before(async () => void (service = await serveTestAuthority(owner, ca)));
const authority = readFileSync(join(ca.folder, 'ca.crt'), 'utf8');
const spent = { code: 'refused', message: /was used, has expired or was withdrawn/ };

test('the invite alone decides name, role and groups, and the CA keeps no secret of the host', async (t) => {
  const token = await service.invite('Gateway', { role: 'proxy', groups: ['payments'] });
  const { tls, tlsDir } = await service.spend(token);
  t.like(tls.identity, { name: 'gateway', role: 'proxy', groups: ['payments'], enrolled: true });
  t.true(tls.identity.notAfter.getTime() <= Date.now() + dayMs);
  t.is(statSync(join(tlsDir, 'tls.key')).mode & 0o777, 0o600);

  const kept = readdirSync(join(ca.folder, 'spent')).map(
    (name) => name + readFileSync(join(ca.folder, 'spent', name), 'utf8'),
  );
  t.true(kept.some((text) => text.includes('"gateway"')));
  for (const encoding of ['hex', 'base64', 'base64url']) {
    t.false(kept.join().includes(token.secret.toString(encoding)));
  }
});

test('of many hosts that race with one invite, one joins', async (t) => {
  const { secret } = await service.invite('raced');
  const attempts = Array.from({ length: 8 }, () =>
    service.client({ authority }).call('Join', { secret, publicKey }),
  );
  const outcomes = (await Promise.allSettled(attempts)).map(
    ({ reason }) => reason?.code ?? 'joined',
  );
  t.deepEqual(
    outcomes.filter((outcome) => outcome !== 'refused'),
    ['joined'],
  );
});

test('an invite that has expired, was replaced or was revoked is refused', async (t) => {
  const late = await service.invite('late', { lifetimeMs: -1 });
  const attempt = ({ secret }) => service.client({ authority }).call('Join', { secret, publicKey });
  await t.throwsAsync(attempt(late), spent);
  const replaced = await service.invite('twice');
  const revoked = await service.invite('twice');
  await t.throwsAsync(attempt(replaced), spent);
  await service.revoke('twice');
  await t.throwsAsync(attempt(revoked), spent);
});

test('a bad key is refused without spending the invite', async (t) => {
  const { secret } = await service.invite('weak');
  const client = service.client({ authority });
  for (const bad of [Buffer.from('junk'), spki(await generateRsaKey(1024))]) {
    await t.throwsAsync(client.call('Join', { secret, publicKey: bad }), { message: /not RSA of/ });
  }
  await t.notThrowsAsync(client.call('Join', { secret, publicKey }));
});

test('an invite is shown to no server but the CA that it pins', async (t) => {
  const token = await service.invite('pinned');
  const member = await ca.issue('member');
  const impostors = [
    await serveTestAuthority(t, otherCa),
    await listen(t, scriptedReader(), { ...member, certificate: member.certificate + authority }),
  ];
  for (const { address } of impostors) {
    await t.throwsAsync(service.spend({ ...token, address }), {
      message: /is not this fleet's CA/,
    });
  }
  await t.throwsAsync(ca.issue(authorityHostName), { code: 'usage' });
  await t.notThrowsAsync(service.spend(token));
});

test('a token that was cut short or changed is refused before any connection', async (t) => {
  const token = await service.invite('typo');
  const text = formatInviteToken(token);
  t.deepEqual(parseInviteToken(` ${text}\r\n`), token);
  for (const bad of ['', 'gtxjoin_', text.slice(0, -2), `${text}AAAA`, text.slice(1)]) {
    t.throws(() => parseInviteToken(bad), { message: /not a whole invite/ });
  }
});

test('every method refuses a missing, foreign, expired or revoked certificate', async (t) => {
  const revoked = (await service.enrol('lost')).tls;
  const connected = service.client(revoked);
  await connected.call('Poll', { address: '' });
  await service.revoke('lost');
  const past = { enrolled: true, notAfter: new Date(Date.now() - dayMs) };
  const callers = [
    service.client({ authority }),
    service.client({ ...(await otherCa.issueUnchecked('lost', { enrolled: true })), authority }),
    service.client(await ca.issueUnchecked('old', past)),
    connected,
  ];
  const request = { secret: Buffer.alloc(32), publicKey, address: '' };
  for (const method of Object.keys(enrolmentService)) {
    for (const caller of callers)
      await t.throwsAsync(caller.call(method, request), { code: 'refused' }, method);
  }
});

test('a name is invited again only once it is revoked, and then starts afresh', async (t) => {
  await service.enrol('again');
  await t.throwsAsync(service.invite('again'), { code: 'conflict' });
  await service.revoke('AGAIN');
  await service.client((await service.enrol('again')).tls).call('Poll', { address: '' });
  const standings = (await listStandings(ca.folder)).filter(({ name }) => name === 'again');
  t.deepEqual(standings.map(({ status }) => status).sort(), ['revoked', 'valid']);
  await t.throwsAsync(service.revoke('nobody'), { code: 'not_found' });
});

test('only a daemon that joined is listed, and only a joined host renews', async (t) => {
  const [daemon, proxy, issued] = [
    (await service.enrol('listed')).tls,
    (await service.enrol('listed-proxy', { role: 'proxy' })).tls,
    await ca.issue('listed-by-hand'),
  ].map(service.client);
  for (const client of [proxy, issued]) await client.call('Poll', { address: '127.0.0.1:9' });
  const { fleet } = await daemon.call('Poll', { address: '0.0.0.0:7443' });
  t.deepEqual(fleet.daemons, ['listed@127.0.0.1:7443']);
  t.deepEqual(await daemon.call('Renew', {}), await daemon.call('Renew', {}));
  await t.throwsAsync(issued.call('Renew', {}), {
    message: /only a certificate from `gortex join`/,
  });
});

test('a daemon whose certificate has expired stays listed, until a later one has its name', async (t) => {
  const { daemons } = openLedger(otherCa.folder);
  daemons.set('01', { peer: 'lapsed@10.0.0.1:7443', expiresMs: 1 });
  daemons.set('02', { peer: 'moved@10.0.0.2:7443', expiresMs: 1 });
  daemons.set('03', { peer: 'moved@10.0.0.3:7443', expiresMs: Date.now() + dayMs });
  const own = await serveTestAuthority(t, otherCa);
  const { fleet } = await own.client((await own.enrol('reader')).tls).call('Poll', { address: '' });
  t.deepEqual(fleet.daemons, ['lapsed@10.0.0.1:7443', 'moved@10.0.0.3:7443']);
});

test('a caller that floods the CA is slowed down', async (t) => {
  const client = (await serveTestAuthority(t, otherCa)).client({
    authority: readFileSync(join(otherCa.folder, 'ca.crt'), 'utf8'),
  });
  const guess = () =>
    client.call('Join', { secret: Buffer.alloc(32), publicKey }).catch(({ code }) => code);
  const codes = await Promise.all(Array.from({ length: 600 }, guess));
  t.deepEqual(new Set(codes), new Set(['refused', 'limit']));
});
