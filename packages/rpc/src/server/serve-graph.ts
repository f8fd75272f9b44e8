import { readerMethods } from '@gortex/core-graph';
import type { QuotaLimits } from '@gortex/core-graph/quotas';
import { Server } from '@grpc/grpc-js';
import type { Address } from '../address.ts';
import { currentTrust, type TrustSource } from '../certificates/trust.ts';
import { describeServices, graphService, serviceName } from '../protocol/graph-service.ts';
import {
  callerLimits,
  maxCallsPerConnection,
  maxRequestBytes,
  maxResponseBytes,
} from '../protocol/limits.ts';
import { createAdmission } from './admission.ts';
import { createHandler } from './handle-call.ts';
import { createSearchesHandler } from './handle-searches.ts';
import type { HandlerOptions } from './incoming-call.ts';
import { ListenerCredentials } from './listener-credentials.ts';
import { type Listener, openListener } from './open-listener.ts';

export interface ServeOptions extends HandlerOptions {
  readonly listen: Address;
  readonly tls: TrustSource;
  readonly limits?: QuotaLimits;
}

export interface GraphListener extends Listener {
  /** Has health checks say NOT_SERVING, while queries are still answered. */
  announceDraining(): void;
}

/** The empty name stands for the whole server. */
const checkedServices = ['', serviceName];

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
  const admission = createAdmission(options.tls, options.limits ?? callerLimits, options.onCall);
  const server = new Server({ ...serverOptions, interceptors: [admission.interceptor] });
  server.addService(graphService, {
    ...Object.fromEntries(readerMethods.map((method) => [method, createHandler(method, options)])),
    searchMany: createSearchesHandler(admission, options),
  });
  const health = await addStandardServices(server);

  const credentials = new ListenerCredentials(currentTrust(options.tls), 'required');
  const listener = await openListener(server, credentials, {
    ...options,
    accept(socket) {
      credentials.use(currentTrust(options.tls));
      return admission.accept(socket);
    },
  });
  return {
    ...listener,
    announceDraining: () =>
      checkedServices.forEach((name) => health.setStatus(name, 'NOT_SERVING')),
  };
}

async function addStandardServices(server: Server) {
  const [{ HealthImplementation }, { ReflectionService }] = await Promise.all([
    import('grpc-health-check'),
    import('@grpc/reflection'),
  ]);
  const health = new HealthImplementation();
  for (const name of checkedServices) health.setStatus(name, 'SERVING');
  health.addToServer(server);
  new ReflectionService(describeServices()).addToServer(server);
  return health;
}
