import { X509Certificate } from 'node:crypto';
import type { Socket } from 'node:net';
import { GortexError } from '@gortex/core-graph';
import {
  ServerInterceptingCall,
  type ServerInterceptingCallInterface,
  type ServerInterceptor,
} from '@grpc/grpc-js';
import { type Identity, readIdentity } from '../certificates/identity.ts';
import { admit, type Counterpart, currentTrust, type TrustSource } from '../certificates/trust.ts';
import { metadataKeys, readList } from '../protocol/metadata.ts';
import { toStatus } from '../protocol/statuses.ts';
import type { CallListener } from './served-call.ts';

export interface Admission {
  /** Must see each connection before gRPC does. Says whether it may go on. */
  accept(socket: Socket): boolean;
  readonly interceptor: ServerInterceptor;
}

/**
 * The one gate before every service of a listener. It runs on each call, because a connection can
 * outlive its certificate, and leaves in the metadata only the groups that the caller holds.
 */
export function createAdmission(tls: TrustSource, onRefusal?: CallListener): Admission {
  // Reading a certificate costs more than a small query, so it is done once for a connection.
  const connections = new Map<string, { readonly authority: string; caller?: Counterpart }>();

  function identify(call: ServerInterceptingCallInterface): Counterpart | undefined {
    const connection = connections.get(endpoints(call.getConnectionInfo()));
    if (!connection || connection.caller) return connection?.caller;
    const raw = call.getAuthContext().sslPeerCertificate?.raw;
    if (!raw) return undefined;
    const certificate = new X509Certificate(raw);
    const { authority } = connection;
    return (connection.caller = { certificate, identity: readIdentity(certificate), authority });
  }

  function refused(method: string, address = '', identity?: Identity): void {
    const { name: caller = '', groups = [] } = identity ?? {};
    onRefusal?.({ caller, groups, address, method, outcome: 'refused', repos: [] });
  }

  return {
    accept(socket) {
      const key = endpoints(socket);
      // Endpoints can be reused before Node has seen them close, and must not pass on an identity.
      if (connections.has(key)) return false;
      connections.set(key, { authority: currentTrust(tls).authority });
      const { remoteAddress } = socket;
      socket.once('close', () => {
        // gRPC does not report failed handshakes. A probe of the port sends nothing, and is not one.
        if (!connections.get(key)?.caller && socket.bytesRead > 0)
          refused('handshake', remoteAddress);
        connections.delete(key);
      });
      return true;
    },

    interceptor: ({ path }, call) =>
      new ServerInterceptingCall(call, {
        start: (listen) =>
          listen({
            onReceiveMetadata(metadata, proceed) {
              const caller = identify(call);
              const identity = caller
                ? admit(caller, currentTrust(tls))
                : 'is missing; present one';
              if (typeof identity === 'string') {
                const refusal = new GortexError('refused', `the caller's certificate ${identity}`);
                refused(path, call.getConnectionInfo().remoteAddress, caller?.identity);
                call.sendStatus(toStatus(refusal));
                return;
              }
              const claimed = readList(metadata, metadataKeys.groups);
              const groups = identity.groups.filter((group) => claimed?.includes(group) ?? true);
              metadata.set(metadataKeys.groups, groups.join(','));
              metadata.set(metadataKeys.caller, encodeURIComponent(identity.name));
              proceed(metadata);
            },
          }),
      }),
  };
}

type Endpoints = Partial<Pick<Socket, 'localAddress' | 'remoteAddress' | 'remotePort'>>;

function endpoints({ localAddress, remoteAddress, remotePort }: Endpoints): string {
  return `${localAddress} ${remoteAddress} ${remotePort}`;
}
