import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commitAll, createFolder, writeFiles } from '../support/folders.ts';

/** The `--corpora` flag. The default is outside the checkout, since corpora are others' code. */
export const corporaOption = {
  type: 'string',
  default: join(homedir(), '.cache/gortex-corpora'),
} as const;

/** The folder of a corpus, or the two of a pair such as `werkzeug+flask`, downloaded if absent. */
export function getCorpus(name: string, corpora: string): string[] {
  const script = fileURLToPath(new URL('get-corpus', import.meta.url));
  const output = execFileSync(script, [name, corpora], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return output.trimEnd().split('\n');
}

/** A copy that may be edited, as a git repo with one commit. */
export function committedCopy(original: string, addedFiles: Record<string, string> = {}): string {
  const root = join(createFolder(), basename(original));
  cpSync(original, root, { recursive: true, verbatimSymlinks: true });
  writeFiles(root, addedFiles);
  commitAll(root);
  return root;
}
