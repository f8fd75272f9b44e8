import { GortexError } from '@gortex/core-graph/error';
import { DaemonClient, type TrackRequest } from '@gortex/daemon/client';
import { resolveTargets } from '@gortex/daemon/targets';
import type { Command } from 'commander';
import { warnIfUnreachable } from '../display/access.ts';
import { addExamples } from '../display/examples.ts';
import { showIndexing } from '../display/indexing.ts';
import { type JsonOption, jsonOption } from '../display/print.ts';

type Options = JsonOption &
  TrackRequest['settings'] & { readonly force?: boolean; readonly ref?: string };

export function register(program: Command): void {
  const command = program
    .command('track')
    .description('Index folders, or mirror git URLs, and keep them in the graph')
    .argument('<repos...>', 'the folder or the git URL of each repo')
    .option('--name <name>', "what to call the repo (default: its folder's name)")
    .option('--ref <ref>', 'the branch to follow, or the tag or commit to stay at')
    .option('--workspace <label>', 'a label that groups repos')
    .option('--share', 'let peers read it')
    .option('--force', 'allow your home folder, or a folder above it')
    .option(...jsonOption)
    .action(track);
  addExamples(command, [
    'track .',
    'track ~/src/shop ~/src/billing --workspace store --share',
    'track https://github.com/pallets/flask --ref 3.0.3',
  ]);
}

async function track(repos: string[], { json, ref, force = false, ...settings }: Options) {
  if (settings.name !== undefined && repos.length > 1) {
    throw new GortexError('usage', '--name is for one repo; track them one at a time');
  }
  const client = new DaemonClient();
  const targets = resolveTargets(repos, client.home, { ref, force });
  await showIndexing({ json }, (onProgress) =>
    client.request('track', { ...targets, settings }, onProgress),
  );
  if (settings.share) await warnIfUnreachable(client);
}
