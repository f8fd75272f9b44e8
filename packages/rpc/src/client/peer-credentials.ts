import { isIP, type Socket } from 'node:net';
import { checkServerIdentity, connect, createSecureContext, type TLSSocket } from 'node:tls';
import { GortexError } from '@gortex/core-graph';
import { CallCredentials, ChannelCredentials, type experimental } from '@grpc/grpc-js';
import { readIdentity } from '../certificates/identity.ts';
import type { TlsFiles } from '../certificates/tls-folder.ts';
import type { Counterpart } from '../certificates/trust.ts';
import { oneLine } from '../protocol/statuses.ts';

/** A host that is joining has no certificate yet. */
export type ClientTls = Pick<TlsFiles, 'authority'> & Partial<TlsFiles>;

export interface Handshake extends Counterpart {
  /** The certificate that this host showed. */
  readonly shown: string | undefined;
  readonly completedMs: number;
}

/** Gives the reason, if any, not to send anything to a peer whose certificate verified. */
type Judge = (peer: Counterpart) => GortexError | undefined;

/**
 * Mutual TLS towards one peer. The credentials of grpc-js would do for a handshake that succeeds,
 * but they flatten a failure into text, cannot end one that hangs, and send an IP address as SNI.
 */
export class PeerCredentials extends ChannelCredentials {
  /** Who completed the latest handshake, or why it failed. */
  handshake: Handshake | GortexError | undefined;
  readonly #tls: () => ClientTls;
  readonly #judge: Judge | undefined;
  readonly #expectedName: string;
  readonly #sockets = new Set<TLSSocket>();

  constructor(tls: () => ClientTls, expectedName: string, judge?: Judge) {
    super();
    this.#tls = tls;
    this.#judge = judge;
    this.#expectedName = expectedName;
  }

  override _isSecure(): boolean {
    return true;
  }

  override _equals(other: ChannelCredentials): boolean {
    return other === this;
  }

  override _createSecureConnector(): experimental.SecureConnector {
    return {
      connect: async (socket) => ({ socket: await this.#secure(socket), secure: true }),
      waitForReady: () => Promise.resolve(),
      getCallCredentials: () => CallCredentials.createEmpty(),
      destroy: () => this.#sockets.forEach((socket) => socket.destroy()),
    };
  }

  #secure(plain: Socket): Promise<TLSSocket> {
    const { authority: ca, certificate: cert, key } = this.#tls();
    const name = this.#expectedName;
    const socket = connect({
      socket: plain,
      secureContext: createSecureContext({ ca, cert, key }),
      ALPNProtocols: ['h2'],
      // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn it off.
      rejectUnauthorized: true,
      checkServerIdentity: (_host, certificate) => checkServerIdentity(name, certificate),
      ...(isIP(name) ? {} : { servername: name }),
    });
    this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)));

    return new Promise((resolve, reject) => {
      const fail = (error: GortexError) => {
        this.handshake = error;
        socket.destroy();
        reject(error);
      };
      socket.on('error', (error: NodeJS.ErrnoException) => {
        if (!socket.authorized) fail(handshakeError(error, name));
      });
      socket.once('secureConnect', () => {
        const certificate = socket.getPeerX509Certificate()!;
        const identity = readIdentity(certificate);
        const handshake = {
          certificate,
          identity,
          authority: ca,
          shown: cert,
          completedMs: Date.now(),
        };
        const refusal = this.#judge?.(handshake);
        if (refusal) return fail(refusal);
        this.handshake = handshake;
        return resolve(socket);
      });
    });
  }
}

function handshakeError(cause: NodeJS.ErrnoException, name: string): GortexError {
  const code = cause.code ?? '';
  const refused = (problem: string) =>
    new GortexError('refused', oneLine(`its certificate ${problem}`), { cause });
  if (code === 'CERT_HAS_EXPIRED') return refused('has expired; renew it with `gortex ca issue`');
  if (code === 'CERT_NOT_YET_VALID') return refused('is not valid yet; check the clocks');
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return refused(
      `was not issued to ${name}; write the peer as NAME@HOST:PORT, with the NAME given to \`gortex ca issue\``,
    );
  }
  if (code.startsWith('ERR_SSL_')) {
    const message = `it does not speak gortex's TLS (${code}); check the port`;
    return new GortexError('incompatible', message, { cause });
  }
  if (/CERT|SIGNATURE|INVALID_(CA|PURPOSE)/.test(code)) {
    return refused(`is not trusted by ca.crt (${code}); issue both ends from one CA`);
  }
  const message = `it dropped the connection (${code}); check that gortex listens there`;
  return new GortexError('unavailable', message, { cause });
}
