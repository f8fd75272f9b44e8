/** grpc-js gives `HOST:PORT`, with no brackets around an IPv6 address. */
export function callerHost(call: { getPeer(): string }): string {
  return call.getPeer().replace(/:\d+$/, '');
}
