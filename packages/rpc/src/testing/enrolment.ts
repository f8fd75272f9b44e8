import { join } from 'node:path';
import { loadTlsFolder } from '../certificates/tls-folder.ts';
import { AuthorityClient } from '../enrolment/authority-client.ts';
import { parseInviteToken } from '../enrolment/invite-token.ts';
import { createInvite } from '../enrolment/invites.ts';
import { joinFleet } from '../enrolment/join-fleet.ts';
import { revokeName } from '../enrolment/revocations.ts';
import { serveAuthority } from '../enrolment/serve-authority.ts';
import { Membership } from '../membership/membership.ts';
import { dayMs } from './certificates.ts';

/** Runs `ca serve` for a test authority, on loopback and until the test ends. */
export async function serveTestAuthority(t, ca, { port = 0, lifetimeMs = dayMs } = {}) {
  const listen = { host: '127.0.0.1', port };
  const service = await serveAuthority({ folder: ca.folder, listen, lifetimeMs, onEvent() {} });
  t.teardown(() => service.close());
  const { address } = service;

  async function invite(name, options = {}) {
    const made = await createInvite(ca.folder, { name, address, lifetimeMs: dayMs, ...options });
    return parseInviteToken(made.token);
  }

  async function spend(token) {
    const home = ca.newFolder();
    const folders = { tlsDir: join(home, 'tls'), recordsDir: join(home, 'fleet') };
    await joinFleet({ token, ...folders });
    return { ...folders, tls: await loadTlsFolder(folders.tlsDir) };
  }

  function client(tls) {
    const opened = new AuthorityClient(address, tls);
    t.teardown(() => opened.close());
    return opened;
  }

  return {
    ...service,
    invite,
    spend,
    client,
    enrol: async (name, options) => spend(await invite(name, options)),
    revoke: (name) => revokeName(ca.folder, name, ca.newFolder()),
  };
}

/** `problems` collects what it reports. */
export async function openMembership(t, options) {
  const problems = [];
  const membership = await Membership.open({
    onProblem: (line) => problems.push(line),
    ...options,
  });
  t.teardown(() => membership.close());
  return Object.assign(membership, { problems });
}
