import type { X509Certificate } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { loadKeyPair } from '@gortex/rpc/certificates';

export interface WebServer {
  readonly server: Server;
  /** The one in use now, if TLS is on. */
  readonly certificate: () => X509Certificate | undefined;
  /** Stops listening, and gives the requests under way a moment to finish. */
  close(): Promise<void>;
}

const reloadIntervalMs = 10_000;
const drainMs = 2500;
const maxConnections = 4096;

const timeouts = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  // Longer than load balancers keep an idle connection, so that it is they who close it.
  keepAliveTimeout: 75_000,
};

/** A server that does not listen yet: plain, or with the certificate in a folder as it is renewed. */
export async function createWebServer(
  tlsDir: string | undefined,
  onError: (error: unknown) => void,
): Promise<WebServer> {
  if (tlsDir === undefined) return describe(createServer(timeouts), () => undefined);

  let pair = await loadKeyPair(tlsDir);
  const server = createSecureServer({ ...timeouts, handshakeTimeout: 10_000, ...pair.pem });
  const reload = async () => {
    const latest = await loadKeyPair(tlsDir);
    if (latest.pem.cert !== pair.pem.cert) server.setSecureContext(latest.pem);
    pair = latest;
  };
  const timer = setInterval(() => void reload().catch(onError), reloadIntervalMs).unref();
  server.once('close', () => clearInterval(timer));
  return describe(server, () => pair.certificate);
}

function describe(server: Server, certificate: WebServer['certificate']): WebServer {
  server.maxConnections = maxConnections;
  return {
    server,
    certificate,
    close: () =>
      new Promise((resolve) => {
        // A connection that falls idle after `close` is not ended by it.
        const sweep = setInterval(() => server.closeIdleConnections(), 50);
        const impatience = setTimeout(() => server.closeAllConnections(), drainMs);
        server.close(() => {
          clearInterval(sweep);
          clearTimeout(impatience);
          resolve();
        });
      }),
  };
}
