import { DaemonClient } from '@gortex/daemon/client';
import type { Command } from 'commander';
import { addExamples } from '../display/examples.ts';
import { type JsonOption, jsonOption, printResult } from '../display/print.ts';

const verbs = [
  { verb: 'share', shared: true, description: 'Let peers read repos', outcome: 'shared with' },
  { verb: 'unshare', shared: false, description: 'Hide repos from peers', outcome: 'hidden from' },
];

export function register(program: Command): void {
  for (const { verb, shared, description, outcome } of verbs) {
    const command = program
      .command(verb)
      .description(description)
      .argument('<repos...>', 'names or paths')
      .option(...jsonOption)
      .action(async (repos: string[], options: JsonOption) => {
        const names = await new DaemonClient().request('share', {
          repos,
          shared,
          cwd: process.cwd(),
        });
        printResult(
          options,
          { repos: names, shared },
          names.map((name) => `${name} is ${outcome} peers`),
        );
      });
    addExamples(command, [`${verb} shop billing`]);
  }
}
