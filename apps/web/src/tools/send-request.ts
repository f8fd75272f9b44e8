/** Why there is no answer, in a sentence for the user. */
export class Failure extends Error {
  readonly kind: 'token' | 'rate' | 'network' | 'error';

  constructor(kind: Failure['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export function toFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure('error', String(error));
}

interface Reply {
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

/** Well past the server's own deadlines, so that only a dead connection meets it. */
const patienceMs = 45_000;

/** One JSON-RPC request to the MCP route, which is the page's only way to the graph. */
export async function sendRequest(
  request: { method: string; params?: object },
  token: string,
  signal?: AbortSignal,
): Promise<unknown> {
  const badToken = new Failure('token', 'That token is unknown, has expired or was revoked.');
  // No header can hold other characters, and no token does.
  if (!/^[!-~]+$/.test(token)) throw badToken;
  const response = await fetch('mcp', {
    method: 'POST',
    headers: {
      accept: 'application/json, text/event-stream',
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, ...request }),
    redirect: 'error',
    signal: AbortSignal.any([AbortSignal.timeout(patienceMs), ...(signal ? [signal] : [])]),
  }).catch(() => {
    throw new Failure('network', 'The server does not answer.');
  });
  if (response.status === 401) throw badToken;
  if (response.status === 429) throw new Failure('rate', 'This token is over its rate limit.');
  // A load balancer's own errors are not JSON.
  const { result, error } = (await response.json().catch(() => ({}))) as Reply;
  if (result) return result;
  if (error) throw new Failure('error', error.message);
  throw new Failure('network', `The server gave no usable answer (HTTP ${response.status}).`);
}
