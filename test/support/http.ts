import { once } from 'node:events';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { text } from 'node:stream/consumers';

/** Sends a path and headers exactly as given, which `fetch` does not. With a body it is a POST. */
export async function sendHttp(url: string, { token, body, headers, ...options } = {}) {
  const request = (url.startsWith('https') ? secureRequest : plainRequest)(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    ...options,
  });
  request.end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [response] = await once(request, 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

export function toolCall(name: string, args: object) {
  return { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } };
}
