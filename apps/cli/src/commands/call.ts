import { describeError, GortexError } from '@gortex/core-graph/error';
import { DaemonClient } from '@gortex/daemon/client';
import type { Command } from 'commander';
import { addExamples } from '../display/examples.ts';
import { type JsonOption, jsonOption } from '../display/print.ts';

export function register(program: Command): void {
  const command = program
    .command('call')
    .description('Call a tool, and print what MCP would return')
    .argument('<tool>', 'such as search_symbols')
    .argument('[arguments]', 'a JSON object', '{}')
    .option(...jsonOption)
    .action((tool: string, json: string, options: JsonOption) =>
      printAnswer(tool, parseArguments(json), options),
    );
  addExamples(command, [`call get_callers '{"id": "Cart.total", "depth": 2}'`]);
}

export async function printAnswer(
  tool: string,
  input: object,
  { json, forTerminal = false }: JsonOption & { readonly forTerminal?: boolean },
): Promise<void> {
  const request = {
    tool,
    arguments: json ? { ...input, format: 'json' } : input,
    cwd: process.cwd(),
    forTerminal,
  };
  process.stdout.write(`${await new DaemonClient().request('call', request)}\n`);
}

function parseArguments(json: string): object {
  try {
    const input: unknown = JSON.parse(json);
    if (typeof input === 'object' && input && !Array.isArray(input)) return input;
    throw new Error('it is another kind of value');
  } catch (error) {
    throw new GortexError(
      'usage',
      `the arguments are not a JSON object (${describeError(error)}); write them as '{"query": "cart"}'`,
    );
  }
}
