import { DaemonClient } from '@gortex/daemon/client';
import { checkName } from '@gortex/rpc/identity';
import type { Command } from 'commander';
import { collect } from '../collect.ts';
import { describeSharing, warnIfUnreachable } from '../display/access.ts';
import { addExamples } from '../display/examples.ts';
import { type JsonOption, jsonOption, printResult } from '../display/print.ts';

type Options = JsonOption & { readonly with?: string[] };

export function register(program: Command): void {
  const share = addVerb(program, 'share', true)
    .description('Let peers and tokens read repos')
    .option('--with <group>', 'only those in this group (repeatable; replaces the last)', collect);
  addExamples(share, ['share shop billing', 'share ledger --with payments --with audit']);
  const unshare = addVerb(program, 'unshare', false).description(
    'Hide repos from peers and tokens',
  );
  addExamples(unshare, ['unshare shop billing']);
}

function addVerb(program: Command, verb: string, shared: boolean): Command {
  return program
    .command(verb)
    .argument('<repos...>', 'names or paths')
    .option(...jsonOption)
    .action(async (repos: string[], options: Options) => {
      const groups = [...new Set(options.with)].map((group) => checkName(group, 'group'));
      const share = groups.length > 0 ? groups : shared;
      const client = new DaemonClient();
      const names = await client.request('share', { repos, share, cwd: process.cwd() });
      const lines = names.map((name) => `${name} is ${describeSharing({ shared, groups })}`);
      printResult(options, { repos: names, shared, groups }, lines);
      if (shared) await warnIfUnreachable(client);
    });
}
