import { GortexError } from '@gortex/core-graph/error';
import { DaemonClient, resolveRoot, type TrackRequest } from '@gortex/daemon/client';
import type { Command } from 'commander';
import { addExamples } from '../display/examples.ts';
import { showIndexing } from '../display/indexing.ts';
import { type JsonOption, jsonOption } from '../display/print.ts';

type Options = JsonOption & TrackRequest['settings'] & { readonly force?: boolean };

export function register(program: Command): void {
  const command = program
    .command('track')
    .description('Index folders and keep them in the graph')
    .argument('<paths...>', 'the folder of each repo')
    .option('--name <name>', "what to call the repo (default: its folder's name)")
    .option('--workspace <label>', 'a label that groups repos')
    .option('--share', 'let peers read it')
    .option('--force', 'allow your home folder, or a folder above it')
    .option(...jsonOption)
    .action(track);
  addExamples(command, ['track .', 'track ~/src/shop ~/src/billing --workspace store --share']);
}

async function track(paths: string[], { json, force = false, ...settings }: Options) {
  if (settings.name !== undefined && paths.length > 1) {
    throw new GortexError('usage', '--name is for one repo; track the folders one at a time');
  }
  const client = new DaemonClient();
  const roots = paths.map((path) => resolveRoot(path, client.home, force));
  await showIndexing({ json }, (onProgress) =>
    client.request('track', { roots, settings }, onProgress),
  );
}
