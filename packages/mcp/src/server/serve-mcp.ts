import type { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer, type McpOptions } from './create-server.ts';

/** Serves MCP on a pair of streams. When the output closes, calls in progress are cancelled. */
export async function serveMcp(options: McpOptions, input: Readable, output: Writable) {
  const calls = new Set<Promise<unknown>>();
  const server = createServer(options, calls);
  output.once('close', () => void server.close());
  // The transport gives up on a message that is too large, and the client must not wait for ever.
  server.onclose = () => input.destroy();
  await server.connect(new StdioServerTransport(input, output));

  /** Resolves once the calls received so far are answered. */
  async function settled(): Promise<void> {
    await nextTurn();
    await Promise.all(calls);
    await nextTurn();
  }

  return {
    settled,
    /** Takes no more calls, and resolves once the answers to the others have left the process. */
    finish: async () => {
      input.pause();
      await settled();
      await new Promise((resolve) => output.write('', resolve));
    },
  };
}
