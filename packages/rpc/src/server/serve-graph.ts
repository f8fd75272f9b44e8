import { createServer, type Socket } from 'node:net';
import { readerMethods } from '@gortex/core-graph';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import type { Address } from '../address.ts';
import type { TlsFiles } from '../certificates/tls-folder.ts';
import { listenOn } from '../listen.ts';
import { describeServices, graphService, serviceName } from '../protocol/graph-service.ts';
import { maxCallsPerConnection, maxRequestBytes, maxResponseBytes } from '../protocol/limits.ts';
import { createAdmission } from './admission.ts';
import { createHandler, type HandlerOptions } from './handle-call.ts';

export interface ServeOptions extends HandlerOptions {
  readonly listen: Address;
  readonly tls: TlsFiles;
}

export interface GraphListener {
  /** With the real port, when port 0 was asked for. */
  readonly address: Address;
  /** Stops listening, and gives the calls under way a moment to finish. */
  close(): Promise<void>;
}

const drainMs = 1000;
const maxConnections = 4096;

const serverOptions = {
  'grpc.max_receive_message_length': maxRequestBytes,
  'grpc.max_send_message_length': maxResponseBytes,
  'grpc.max_concurrent_streams': maxCallsPerConnection,
  // Frees the connections of callers that vanished without closing them.
  'grpc.keepalive_time_ms': 60_000,
  'grpc.keepalive_timeout_ms': 20_000,
  'grpc.enable_channelz': 0,
};

/** Serves a reader as `gortex.v1.GraphService`, over mutual TLS and in no other way. */
export async function serveGraph(options: ServeOptions): Promise<GraphListener> {
  const admission = createAdmission(options.onCall);
  const server = new Server({ ...serverOptions, interceptors: [admission.interceptor] });
  server.addService(
    graphService,
    Object.fromEntries(readerMethods.map((method) => [method, createHandler(method, options)])),
  );
  await addStandardServices(server);

  // With the socket in our hands, errors keep their codes and closing can end a stuck handshake.
  const injector = server.createConnectionInjector(requireClientCertificates(options.tls));
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    if (admission.accept(socket)) injector.injectConnection(socket);
    else socket.destroy();
  });
  listener.maxConnections = maxConnections;
  const address = await listenOn(listener, options.listen, '--listen');
  listener.on('error', (error) => options.onError?.(error));

  return {
    address,
    async close() {
      const closed = new Promise((resolve) => listener.close(resolve));
      injector.drain(drainMs);
      const impatience = setTimeout(() => sockets.forEach((socket) => socket.destroy()), drainMs);
      await closed;
      clearTimeout(impatience);
      server.forceShutdown();
    },
  };
}

function requireClientCertificates({ authority, certificate, key }: TlsFiles): ServerCredentials {
  const identity = { cert_chain: Buffer.from(certificate), private_key: Buffer.from(key) };
  return ServerCredentials.createSsl(Buffer.from(authority), [identity], true);
}

async function addStandardServices(server: Server): Promise<void> {
  const [{ HealthImplementation }, { ReflectionService }] = await Promise.all([
    import('grpc-health-check'),
    import('@grpc/reflection'),
  ]);
  new HealthImplementation({ '': 'SERVING', [serviceName]: 'SERVING' }).addToServer(server);
  new ReflectionService(describeServices()).addToServer(server);
}
