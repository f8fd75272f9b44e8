import type { IncomingMessage } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import readBody from 'raw-body';
import { createServer } from '../server/create-server.ts';
import { isWriteTool } from '../tools/index.ts';
import { Refusal } from './refusal.ts';
import type { AdmittedExchange } from './route.ts';

/** Answers one message with a server of its own, so that any replica can take any request. */
export async function answerMcp(exchange: AdmittedExchange): Promise<void> {
  const { request, response, service, channel, ended } = exchange;
  const message = await readMessage(request, service.limits.maxBodyBytes);
  const tools = isFromOwnPage(exchange)
    ? channel.tools.filter((tool) => !isWriteTool(tool))
    : channel.tools;
  const server = createServer({ ...channel, tools, version: service.version });
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport as Transport);
  // Closing cancels the call of a caller that has hung up.
  void ended.then(() => server.close());
  await transport.handleRequest(request, response, message);
}

/**
 * The fleet page only reads, whoever signs in. No script can forge or drop these headers. Behind a
 * proxy that rewrites Host, the page's origin is an allowed one, and only the first gives it away.
 */
function isFromOwnPage({ request: { headers }, service }: AdmittedExchange): boolean {
  if (headers['sec-fetch-site'] === 'same-origin') return true;
  return headers.origin !== undefined && !service.allowedOrigins.includes(headers.origin);
}

async function readMessage(request: IncomingMessage, limit: number): Promise<object> {
  const length = request.headers['content-length'] ?? null;
  const message = await readBody(request, { limit, length, encoding: 'utf8' })
    .then((text): unknown => JSON.parse(text))
    .catch((error: { type?: string }) => {
      if (error.type !== 'entity.too.large') return undefined;
      const cure = 'send less, or raise http.max_body_mb';
      throw new Refusal('too_large', `the body is over ${limit} bytes; ${cure}`);
    });
  // A batch would pass many calls through the limits as one.
  if (typeof message === 'object' && message && !Array.isArray(message)) return message;
  throw new Refusal('bad_body', 'the body is not a JSON object; send one JSON-RPC message');
}
