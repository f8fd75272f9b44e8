import type { Command } from 'commander';
import { addExamples } from '../display/examples.ts';

export function register(program: Command): void {
  const command = program
    .command('demo')
    .description('Run two daemons and a proxy on loopback, and ask them a few questions')
    .argument('[paths...]', "repos to spread over the daemons (default: gortex's own source)")
    .option('--keep', 'stay up until Ctrl-C, with the fleet page and an MCP config to paste')
    .action(async (paths: string[], { keep = false }: { keep?: boolean }) => {
      const { runDemo } = await import('../demo/run-demo.ts');
      await runDemo(paths, keep);
    });
  addExamples(command, ['demo', 'demo ~/src/shop ~/src/billing --keep']);
}
