import type { IncomingMessage } from 'node:http';

export const requestIdHeader = 'x-request-id';

/** The caller's id if it is plain and short, since it goes on into logs and headers; else a new one. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[requestIdHeader];
  return typeof given === 'string' && /^[\w.:=+/@-]{1,128}$/.test(given)
    ? given
    : crypto.randomUUID();
}
