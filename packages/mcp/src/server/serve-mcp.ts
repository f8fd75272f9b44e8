import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createCallContext, toGortexError } from '@gortex/core-graph';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { callTool } from '../call-tool.ts';
import type { ToolHost } from '../definition/tool-host.ts';
import type { Tool } from '../definition/tool.ts';
import { printable } from '../reports/printable.ts';
import { findTool } from '../tools/index.ts';
import { describeTool, instructions } from './describe-tool.ts';

export interface McpOptions {
  readonly host: ToolHost;
  /** What can be listed and called. */
  readonly tools: readonly Tool[];
  readonly version: string;
}

/** Serves MCP on a pair of streams. When the output closes, calls in progress are cancelled. */
export async function serveMcp(options: McpOptions, input: Readable, output: Writable) {
  const calls = new Set<Promise<unknown>>();
  const server = createServer(options, calls);
  output.once('close', () => void server.close());
  // The transport gives up on a message that is too large, and the client must not wait for ever.
  server.onclose = () => input.destroy();
  await server.connect(new StdioServerTransport(input, output));
  return {
    /** Resolves once the calls received so far are answered. */
    settled: async () => {
      await nextTurn();
      await Promise.all(calls);
      await nextTurn();
    },
  };
}

/** It keeps no session state: a call is answered whether or not `initialize` came first. */
function createServer({ host, tools, version }: McpOptions, calls: Set<Promise<unknown>>): Server {
  const server = new Server(
    { name: 'gortex', version },
    { capabilities: { tools: {} }, instructions },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(describeTool) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
    const call = answer(() =>
      callTool(
        findTool(params.name, tools),
        params.arguments ?? {},
        host,
        createCallContext({ signal }),
      ),
    ).finally(() => calls.delete(call));
    calls.add(call);
    return call;
  });
  return server;
}

/** Text alone, because some clients hide it from the model when structured content comes with it. */
async function answer(call: () => Promise<string>): Promise<CallToolResult> {
  try {
    return { content: [{ type: 'text', text: await call() }] };
  } catch (error) {
    const text = printable(toGortexError(error).message);
    return { content: [{ type: 'text', text }], isError: true };
  }
}
