// Nothing here loads gRPC until it is called.
export { type InviteToken, parseInviteToken } from './invite-token.ts';
export { createInvite, listInvites } from './invites.ts';
export { listStandings, revokeName, type Standing } from './revocations.ts';

export const joinFleet: typeof import('./join-fleet.ts').joinFleet = async (options) =>
  (await import('./join-fleet.ts')).joinFleet(options);

export const serveAuthority: typeof import('./serve-authority.ts').serveAuthority = async (
  options,
) => (await import('./serve-authority.ts')).serveAuthority(options);

export const probeAuthority: typeof import('./authority-client.ts').probeAuthority = async (
  ...args
) => (await import('./authority-client.ts')).probeAuthority(...args);
