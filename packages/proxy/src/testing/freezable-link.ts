import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to `peer` that can stop carrying bytes without closing, as a stopped process would. */
export async function freezableLink(t, peer) {
  const sockets = [];
  let isFrozen = false;
  const server = createServer((near) => {
    const far = connect(peer);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      from.on('data', (bytes) => isFrozen || to.write(bytes));
      from.on('error', () => to.destroy()).on('close', () => to.destroy());
    }
  });
  t.teardown(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    peer: { ...peer, port: server.address().port },
    freeze: () => (isFrozen = true),
    thaw: () => (isFrozen = false),
  };
}
