export { callTool } from './call-tool.ts';
export type { Caller, DiskFile, ToolHost } from './definition/tool-host.ts';
export { describeGap } from './reports/coverage-text.ts';
export { findTool, selectTools } from './tools/index.ts';
