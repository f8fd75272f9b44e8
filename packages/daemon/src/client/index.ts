export { loadConfig } from '../config/load-config.ts';
export { networkSettings } from '../config/network-settings.ts';
export { currentBuild } from '../current-build.ts';
export { type Home, openHome } from '../home.ts';
export type * from '../socket/operations.ts';
export { DaemonClient } from './daemon-client.ts';
export { McpRelay } from './mcp-relay.ts';
export { resolveRoot } from './resolve-root.ts';
export { absolutePath } from '../paths.ts';
