export * from './address.ts';
export * from './certificates/index.ts';
export { GraphClient, type Tagged } from './client/graph-client.ts';
export { maxCallsPerConnection } from './protocol/limits.ts';
export type { Listener } from './server/open-listener.ts';
export { type GraphListener, serveGraph, type ServeOptions } from './server/serve-graph.ts';
export type { ServedCall } from './server/served-call.ts';
