// A gRPC server over mutual TLS that does no work: it answers each query with a page it was given.
import { once } from 'node:events';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import { graphService } from '../../../packages/rpc/src/protocol/graph-service.ts';

const [{ tls, pages }] = await once(process, 'message');
process.once('disconnect', () => process.exit());

const identity = { cert_chain: Buffer.from(tls.certificate), private_key: Buffer.from(tls.key) };
const credentials = ServerCredentials.createSsl(Buffer.from(tls.authority), [identity], true);
const server = new Server();
server.addService(graphService, {
  SearchSymbols: ({ request }, respond) => respond(null, pages[request.query]),
});
server.bindAsync('127.0.0.1:0', credentials, (error, port) => {
  if (error) throw error;
  process.send(port);
});
