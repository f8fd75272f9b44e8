import type { IncomingMessage } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import readBody from 'raw-body';
import { createServer } from '../server/create-server.ts';
import { Refusal } from './refusal.ts';
import type { AdmittedExchange } from './route.ts';

/** Answers one message with a server of its own, so that any replica can take any request. */
export async function answerMcp(exchange: AdmittedExchange): Promise<void> {
  const { request, response, service, channel, ended } = exchange;
  const message = await readMessage(request, service.limits.maxBodyBytes);
  const server = createServer({ ...channel, version: service.version });
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport as Transport);
  // Closing cancels the call of a caller that has hung up.
  void ended.then(() => server.close());
  await transport.handleRequest(request, response, message);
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
