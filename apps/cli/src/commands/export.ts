import { once } from 'node:events';
import { type FileHandle, open } from 'node:fs/promises';
import { describeError, GortexError } from '@gortex/core-graph/error';
import { DaemonClient } from '@gortex/daemon/client';
import { type Command, Option } from 'commander';
import { addExamples } from '../display/examples.ts';
import { printNotice } from '../display/print.ts';

export function register(program: Command): void {
  const format = new Option('--format <format>', 'calls: a line of JSON for each resolved call');
  const command = program
    .command('export')
    .description('Write out the graph of the tracked repos')
    .addOption(format.choices(['calls']).makeOptionMandatory())
    .option('--repo <name>', 'only the calls made in this repo')
    .option('--out <file>', 'write to a file instead of stdout')
    .action(exportCalls);
  addExamples(command, ['export --format calls --repo shop --out calls.jsonl']);
}

async function exportCalls({ repo, out }: { repo?: string; out?: string }): Promise<void> {
  const output = out === undefined ? standardOutput : fileOutput(out);
  const gaps = await new DaemonClient().request('exportCalls', { repo }, output.write);
  await output.end();
  for (const gap of gaps) printNotice(`gortex: ${gap}`);
}

interface Output {
  readonly write: (text: string) => Promise<void>;
  readonly end: () => Promise<void>;
}

const standardOutput: Output = {
  async write(text) {
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  },
  end: () => Promise.resolve(),
};

/** The file is opened by the first write, so that a refused export leaves an earlier one as it was. */
function fileOutput(path: string): Output {
  let file: FileHandle | undefined;
  async function write(text: string): Promise<void> {
    try {
      file ??= await open(path, 'w');
      await file.writeFile(text);
    } catch (error) {
      throw new GortexError(
        'invalid',
        `cannot write ${path} (${describeError(error)}); give another --out`,
      );
    }
  }
  return { write, end: () => write('').then(() => file?.close()) };
}
