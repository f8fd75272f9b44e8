import { X509Certificate } from 'node:crypto';
import type { Socket } from 'node:net';
import { GortexError } from '@gortex/core-graph';
import {
  ServerInterceptingCall,
  type ServerInterceptingCallInterface,
  type ServerInterceptor,
} from '@grpc/grpc-js';
import { type Identity, identityProblem, readIdentity } from '../certificates/identity.ts';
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
 * outlive its certificate, and leaves in the metadata only the groups that the certificate holds.
 */
export function createAdmission(onRefusal?: CallListener): Admission {
  // Reading a certificate costs more than a small query, so it is done once for a connection.
  const connections = new Map<string, { identity?: Identity | undefined }>();

  function identify(call: ServerInterceptingCallInterface): Identity | undefined {
    const connection = connections.get(endpoints(call.getConnectionInfo()));
    if (!connection) return undefined;
    if (!connection.identity) {
      const certificate = call.getAuthContext().sslPeerCertificate;
      connection.identity = certificate && readIdentity(new X509Certificate(certificate.raw));
    }
    return connection.identity;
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
      connections.set(key, {});
      const { remoteAddress } = socket;
      socket.once('close', () => {
        // gRPC does not report failed handshakes. A probe of the port sends nothing, and is not one.
        if (!connections.get(key)?.identity && socket.bytesRead > 0)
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
              const identity = identify(call);
              const problem = identity ? identityProblem(identity) : 'is missing; present one';
              if (!identity || problem) {
                const refusal = new GortexError('refused', `the caller's certificate ${problem}`);
                refused(path, call.getConnectionInfo().remoteAddress, identity);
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
