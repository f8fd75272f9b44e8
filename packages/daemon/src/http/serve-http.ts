import { GortexError } from '@gortex/core-graph/error';
import { type Channel, selectTools, type ToolHost } from '@gortex/mcp';
import { createRequestHandler, type Holder, Metrics, type Vitals } from '@gortex/mcp/http';
import { allTools, isWriteTool, readTools } from '@gortex/mcp/tools';
import { formatAddress, isLoopback, parseAddress } from '@gortex/rpc/address';
import { listenOn } from '@gortex/rpc/listen';
import type { Monitor } from '../access/monitor.ts';
import { operatorName, TokenStore } from '../access/token-store.ts';
import { currentBuild } from '../current-build.ts';
import type { Home } from '../home.ts';
import { createHostCheck } from './host-names.ts';
import type { HttpSettings } from './http-settings.ts';
import { openOperatorToken } from './operator-token.ts';
import { createWebServer } from './web-server.ts';

/** What differs between a daemon and a proxy. */
export interface HttpBackend {
  /** The most that any token can reach. */
  readonly host: ToolHost;
  readonly monitor: Monitor;
  isReady(): Promise<boolean>;
  vitals(holder: Holder): Promise<Vitals>;
  onError(this: void, error: unknown): void;
}

export interface HttpListener {
  /** Of the MCP route, with the real port when port 0 was asked for. */
  readonly url: string;
  /** Where the operator's token is, unless it was given directly. */
  readonly tokenFile: string | undefined;
  close(): Promise<void>;
}

/** Serves MCP, probes and metrics, for a daemon and for a proxy alike. */
export async function serveHttp(
  home: Home,
  settings: HttpSettings,
  backend: HttpBackend,
): Promise<HttpListener> {
  const address = parseAddress(settings.addr);
  const isExposed = !isLoopback(address.host);
  if (isExposed && settings.tlsDir === undefined && !settings.behindTlsProxy) {
    throw new GortexError(
      'refused',
      `${settings.addr} is not a loopback address, so tokens and source would travel in the clear; add --http-tls-dir DIR, or --http-behind-tls-proxy if something in front terminates TLS`,
    );
  }
  const channelFor = createChannels(settings, backend);
  const operatorToken = openOperatorToken(home, settings, isExposed);
  const tokens = new TokenStore(home.tokens);
  const web = await createWebServer(settings.tlsDir, backend.onError);
  const metrics = (backend.monitor.metrics ??= new Metrics());

  const handler = createRequestHandler({
    version: currentBuild().version,
    limits: settings,
    allowedOrigins: settings.allowedOrigins,
    answersTo: createHostCheck(address.host, settings.allowedHosts, web.certificate),
    authenticate: (token) =>
      operatorToken.matches(token) ? { name: operatorName, groups: undefined } : tokens.find(token),
    channelFor,
    isReady: () => backend.isReady(),
    async metricsFor(holder) {
      const vitals = await backend.vitals(holder);
      const own = web.certificate();
      const https = own ? [{ use: 'https', notAfter: new Date(own.validTo) }] : [];
      return metrics.render({ ...vitals, certificates: [...vitals.certificates, ...https] });
    },
    onRefusal: backend.monitor.httpRefused,
    onError: backend.onError,
  });
  const bound = await listenOn(web.server.on('request', handler), address, '--http-addr');
  web.server.on('error', backend.onError);
  const url = `${settings.tlsDir ? 'https' : 'http'}://${formatAddress(bound)}/mcp`;
  return { url, tokenFile: operatorToken.file, close: () => web.close() };
}

/**
 * A token from `token create` gets the reader alone, as a peer does, so it can neither write nor name
 * a path on disk. The operator's gets the rest of the host, and the writer only if that is allowed.
 */
function createChannels({ tools: selection, allowWrites }: HttpSettings, backend: HttpBackend) {
  const { reader, daemons, caller, notebook, writer } = backend.host;
  const sharedHost = { reader, ...(daemons && { daemons }) };
  const operatorHost = {
    ...sharedHost,
    ...(caller && { caller }),
    ...(notebook && { notebook }),
    ...(allowWrites && writer && { writer }),
  };
  const available = caller
    ? allTools.filter((tool) => allowWrites || !isWriteTool(tool))
    : readTools;
  const tools = selectTools(selection, available);
  return ({ name: who, groups }: Holder, address: string): Channel => ({
    host: groups ? sharedHost : operatorHost,
    tools,
    groups,
    onUse: (use) => backend.monitor.toolUsed({ channel: 'http', who, groups, address }, use),
  });
}
