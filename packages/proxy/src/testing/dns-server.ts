import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dnsPacket from 'dns-packet';

const serverFailure = 2;
const noSuchName = 3;

/** Answers on loopback from `records`, which are dns-packet's, until the test ends. */
export async function startDnsServer(t, records = []) {
  const socket = createSocket('udp4');
  const server = { records, isFailing: false, queries: 0, address: '' };

  socket.on('message', (message, { port, address }) => {
    const { id, questions } = dnsPacket.decode(message);
    const [question] = questions;
    const named = server.records.filter(({ name }) => name === question.name.toLowerCase());
    const flags = server.isFailing ? serverFailure : named.length === 0 ? noSuchName : 0;
    const answers = flags === 0 ? named.filter(({ type }) => type === question.type) : [];
    socket.send(
      dnsPacket.encode({ type: 'response', id, flags, questions, answers }),
      port,
      address,
    );
    server.queries++;
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  t.teardown(() => socket.close());
  server.address = `127.0.0.1:${socket.address().port}`;
  return server;
}

/** What a headless Service has for its pods, given as a port of 127.0.0.1 by host name. */
export function serviceRecords(name, portsByTarget) {
  return Object.entries(portsByTarget).flatMap(([target, port]) => [
    { type: 'SRV', name, data: { target, port } },
    { type: 'A', name: target, data: '127.0.0.1' },
  ]);
}
