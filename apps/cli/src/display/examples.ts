import type { Command } from 'commander';

/** Ends a command's help with command lines, each given without the leading `gortex`. */
export function addExamples(command: Command, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  gortex ${example}`);
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
