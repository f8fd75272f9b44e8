import type {
  IncomingMessage,
  OutgoingHttpHeaders,
  RequestListener,
  ServerResponse,
} from 'node:http';
import { Quotas } from '@gortex/core-graph/quotas';
import { checkSite, preflightHeaders } from './check-site.ts';
import type { Holder, HttpLimits, HttpService } from './http-service.ts';
import { Refusal } from './refusal.ts';
import { requestIdHeader, requestIdOf } from './request-id.ts';
import type { Exchange, Route } from './route.ts';
import { routes } from './routes.ts';

const serverErrorCode = -32000;
const retrySoon = { 'retry-after': '1' };

/** The one gate before every route: Host, Origin, token and limits, in that order. */
export function createRequestHandler(service: HttpService): RequestListener {
  const quotas = new Quotas(service.limits);
  return (request, response) => {
    response.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    const requestId = requestIdOf(request);
    response.setHeader(requestIdHeader, requestId);
    handle({ request, response, service }, requestId, quotas).catch((error: unknown) => {
      service.onError(error, requestId);
      if (response.headersSent) response.destroy();
      else fail(response, 500, 'the server failed on this request; its log has the cause');
    });
  };
}

async function handle(exchange: Exchange, requestId: string, quotas: Quotas): Promise<void> {
  const { request, response, service } = exchange;
  const [path] = (request.url ?? '').split('?', 1);
  const route = routes.find((candidate) => candidate.path === path);
  const address = request.socket.remoteAddress ?? '';
  let holder: Holder | undefined;
  try {
    checkSite(request, response, service);
    if (request.method === 'OPTIONS' && response.hasHeader('access-control-allow-origin')) {
      return void response.writeHead(204, preflightHeaders).end();
    }
    if (route?.access === 'anyone') return await requireMethod(route, request).serve(exchange);

    holder = authenticate(request, service);
    const release = admit(holder, quotas, service.limits);
    const ended = whenEnded(exchange).then(release);
    if (!route) throw new Refusal('bad_path', 'there is nothing at this path; MCP is at /mcp');
    const channel = { ...service.channelFor(holder, address), requestId, onError: service.onError };
    await requireMethod(route, request).serve({ ...exchange, holder, channel, ended });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { reason, status, message, headers } = error;
    // Every MCP client tries a GET for a stream of events, and takes this for a no.
    if (reason !== 'bad_method')
      service.onRefusal({ route: route?.path ?? '', reason, holder, address, requestId });
    fail(response, status, message, headers);
    request.resume();
  }
}

/** A response that waits behind another on its connection is not told when that closes. */
function whenEnded({ request: { socket }, response }: Exchange): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      socket.off('close', end);
      resolve();
    };
    socket.once('close', end);
    response.once('close', end);
  });
}

function authenticate(request: IncomingMessage, service: HttpService): Holder {
  const token = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const holder = token === undefined ? undefined : service.authenticate(token);
  if (holder) return holder;
  throw new Refusal(
    'bad_token',
    'the token is missing, unknown, expired or revoked; send "Authorization: Bearer TOKEN", with one from `gortex token create`',
    { 'www-authenticate': 'Bearer realm="gortex"' },
  );
}

function admit({ name }: Holder, quotas: Quotas, limits: HttpLimits): () => void {
  const release = quotas.admit(name);
  if (release === 'maxConcurrent') {
    const message = `this token has ${limits.maxConcurrent} requests under way; wait for one, or raise http.max_concurrent`;
    throw new Refusal('too_many', message, retrySoon);
  }
  if (release === 'requestsPerSecond') {
    const message = `this token may make ${limits.requestsPerSecond} requests a second; slow down, or raise http.requests_per_second`;
    throw new Refusal('too_fast', message, retrySoon);
  }
  return release;
}

function requireMethod<Found extends Route>(route: Found, { method }: IncomingMessage): Found {
  if ((method === 'HEAD' ? 'GET' : method) === route.method) return route;
  const hint = route.path === '/' ? ', or send MCP requests to /mcp' : '';
  const message = `${route.path} does not take that method; use ${route.method}${hint}`;
  throw new Refusal('bad_method', message, { allow: route.method });
}

function fail(
  response: ServerResponse,
  status: number,
  message: string,
  headers: OutgoingHttpHeaders = {},
): void {
  response
    .writeHead(status, { ...headers, 'content-type': 'application/json' })
    .end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: serverErrorCode, message } }));
}
