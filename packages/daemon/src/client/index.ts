// Every command loads all of this, so what only some need has an entry point of its own.
export { currentBuild } from '../current-build.ts';
export { type Home, openHome } from '../home.ts';
export { absolutePath } from '../paths.ts';
export type * from '../socket/operations.ts';
export { DaemonClient } from './daemon-client.ts';
export { McpRelay } from './mcp-relay.ts';
