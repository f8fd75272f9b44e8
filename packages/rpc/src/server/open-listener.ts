import { createServer, type Socket } from 'node:net';
import type { Server, ServerCredentials } from '@grpc/grpc-js';
import type { Address } from '../address.ts';
import { listenOn } from '../listen.ts';

export interface Listener {
  /** With the real port, when port 0 was asked for. */
  readonly address: Address;
  /** Stops listening, and gives the calls under way this long to finish. */
  close(drainMs?: number): Promise<void>;
}

interface ListenerOptions {
  readonly listen: Address;
  /** Sees each connection before gRPC does, and says whether it may go on. */
  readonly accept?: (socket: Socket) => boolean;
  readonly onError?: ((error: unknown) => void) | undefined;
}

const maxConnections = 4096;

/** With the socket in our hands, errors keep their codes and closing can end a stuck handshake. */
export async function openListener(
  server: Server,
  credentials: ServerCredentials,
  { listen, accept = () => true, onError }: ListenerOptions,
): Promise<Listener> {
  const injector = server.createConnectionInjector(credentials);
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    if (accept(socket)) injector.injectConnection(socket);
    else socket.destroy();
  });
  listener.maxConnections = maxConnections;
  const address = await listenOn(listener, listen, '--listen');
  listener.on('error', (error) => onError?.(error));

  return {
    address,
    async close(drainMs = 1000) {
      const closed = new Promise((resolve) => listener.close(resolve));
      injector.drain(drainMs);
      const impatience = setTimeout(() => sockets.forEach((socket) => socket.destroy()), drainMs);
      await closed;
      clearTimeout(impatience);
      server.forceShutdown();
    },
  };
}
