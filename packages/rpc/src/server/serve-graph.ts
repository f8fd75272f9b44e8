import { readerMethods } from '@gortex/core-graph';
import { Server } from '@grpc/grpc-js';
import type { Address } from '../address.ts';
import { currentTrust, type TrustSource } from '../certificates/trust.ts';
import { describeServices, graphService, serviceName } from '../protocol/graph-service.ts';
import { maxCallsPerConnection, maxRequestBytes, maxResponseBytes } from '../protocol/limits.ts';
import { createAdmission } from './admission.ts';
import { createHandler, type HandlerOptions } from './handle-call.ts';
import { ListenerCredentials } from './listener-credentials.ts';
import { type Listener, openListener } from './open-listener.ts';

export interface ServeOptions extends HandlerOptions {
  readonly listen: Address;
  readonly tls: TrustSource;
}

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
export async function serveGraph(options: ServeOptions): Promise<Listener> {
  const admission = createAdmission(options.tls, options.onCall);
  const server = new Server({ ...serverOptions, interceptors: [admission.interceptor] });
  server.addService(
    graphService,
    Object.fromEntries(readerMethods.map((method) => [method, createHandler(method, options)])),
  );
  await addStandardServices(server);

  const credentials = new ListenerCredentials(currentTrust(options.tls), 'required');
  return openListener(server, credentials, {
    ...options,
    accept(socket) {
      credentials.use(currentTrust(options.tls));
      return admission.accept(socket);
    },
  });
}

async function addStandardServices(server: Server): Promise<void> {
  const [{ HealthImplementation }, { ReflectionService }] = await Promise.all([
    import('grpc-health-check'),
    import('@grpc/reflection'),
  ]);
  new HealthImplementation({ '': 'SERVING', [serviceName]: 'SERVING' }).addToServer(server);
  new ReflectionService(describeServices()).addToServer(server);
}
