#!/usr/bin/env node
import { toGortexError } from '@gortex/core-graph/error';
import { CommanderError } from 'commander';
import { printNotice } from './display/print.ts';
import { createProgram } from './program.ts';

const wrongUsage = 2;

/** Prints the one line that the user needs, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : wrongUsage;
  const { code, message } = toGortexError(error);
  printNotice(`gortex: ${message}`);
  return code === 'usage' ? wrongUsage : 1;
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : report(error));
});

async function main(): Promise<void> {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
}

main().catch((error: unknown) => process.exit(report(error)));
