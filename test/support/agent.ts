import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  StdioClientTransport,
  type StdioServerParameters,
} from '@modelcontextprotocol/sdk/client/stdio.js';

/** The official MCP client, with short ways to call a tool. */
export async function connectAgent(server: StdioServerParameters) {
  const client = new Client({ name: 'gortex-test', version: '0' });
  await client.connect(new StdioClientTransport({ stderr: 'ignore', ...server }));

  async function call(name: string, args = {}) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    return { text: content[0].text, isError: isError === true };
  }

  async function text(name: string, args = {}): Promise<string> {
    const result = await call(name, args);
    if (result.isError) throw new Error(`${name} failed: ${result.text}`);
    return result.text;
  }

  async function json(name: string, args = {}) {
    return JSON.parse(await text(name, { ...args, format: 'json' }));
  }

  return { client, call, text, json };
}
