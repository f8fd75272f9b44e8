import type { SecureContextOptions } from 'node:tls';
import { ServerCredentials } from '@grpc/grpc-js';
import type { TlsFiles } from '../certificates/tls-folder.ts';

const handshakeTimeoutMs = 30_000;

/** Unlike those of grpc-js, they can change, and can ask for a certificate without insisting. */
export class ListenerCredentials extends ServerCredentials {
  #files: TlsFiles;

  constructor(files: TlsFiles, callerCertificate: 'required' | 'optional') {
    const rejectUnauthorized = callerCertificate === 'required';
    super(
      { requestCert: true, rejectUnauthorized, handshakeTimeout: handshakeTimeoutMs },
      contextOf(files),
    );
    this.#files = files;
  }

  /** Holds for the handshakes from now on. Open connections stay. */
  use(files: TlsFiles): void {
    if (files.certificate === this.#files.certificate && files.authority === this.#files.authority)
      return;
    this.#files = files;
    this.updateSecureContextOptions(contextOf(files));
  }

  override _equals(other: ServerCredentials): boolean {
    return other === this;
  }
}

function contextOf({ authority, certificate, key }: TlsFiles): SecureContextOptions {
  return { ca: authority, cert: certificate, key };
}
