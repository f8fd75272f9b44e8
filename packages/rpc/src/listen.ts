import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { GortexError } from '@gortex/core-graph';
import { type Address, formatAddress } from './address.ts';

/** Gives the address with its real port. `flag` is the option that an error tells the user to change. */
export async function listenOn(server: Server, address: Address, flag: string): Promise<Address> {
  await once(server.listen(address), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reasons: Record<string, string> = {
      EADDRINUSE: `the port is taken; stop what uses it, or give ${flag} another port`,
      EACCES: `this user may not use the port; give ${flag} one above 1023`,
    };
    const reason =
      reasons[cause.code ?? ''] ??
      `it is not an address of this host (${cause.code}); give ${flag} one that is, or 0.0.0.0`;
    const message = `cannot listen on ${formatAddress(address)}: ${reason}`;
    throw new GortexError('unavailable', message, { cause });
  });
  return { host: address.host, port: (server.address() as AddressInfo).port };
}
