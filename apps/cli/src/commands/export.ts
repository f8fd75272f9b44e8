import { once } from 'node:events';
import { type FileHandle, open } from 'node:fs/promises';
import { describeError, GortexError } from '@gortex/core-graph/error';
import { DaemonClient, type ExportFormat } from '@gortex/daemon/client';
import { type Command, Option } from 'commander';
import { addExamples } from '../display/examples.ts';
import { printNotice } from '../display/print.ts';

const formats: readonly ExportFormat[] = ['calls', 'graphml', 'dot', 'mermaid', 'cypher'];

interface Options {
  readonly format: ExportFormat;
  readonly repo?: string;
  readonly out?: string;
}

export function register(program: Command): void {
  const format = new Option('--format <format>', 'calls is a line of JSON for each resolved call');
  const command = program
    .command('export')
    .description('Write out the graph of the tracked repos')
    .addOption(format.choices(formats).makeOptionMandatory())
    .option('--repo <name>', 'only this repo, and what it uses')
    .option('--out <file>', 'write to a file instead of stdout')
    .action(exportGraph);
  addExamples(command, [
    'export --format calls --repo shop --out calls.jsonl',
    'export --format graphml --out graph.graphml',
  ]);
}

async function exportGraph({ format, repo, out }: Options): Promise<void> {
  const output = out === undefined ? standardOutput : fileOutput(out);
  const gaps = await new DaemonClient().request('export', { format, repo }, output.write);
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
