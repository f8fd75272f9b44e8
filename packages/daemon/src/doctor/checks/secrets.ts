import { join } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { FileRow, Store } from '@gortex/core-graph/store';
import { decodeText, isSecretsFile, redactSecrets } from '@gortex/indexer';
import type { RepoEntry } from '../../config/config.ts';
import { loadStoreModule } from '../../repos/load-store-module.ts';
import { RepoFiles } from '../../repos/repo-files.ts';
import { readConfined } from '../../source/read-confined.ts';
import { type Finding, note, orElse, serious, warning } from '../finding.ts';
import type { Check } from '../host.ts';

const maxPathsShown = 5;

export const checkSecrets: Check = async ({ home, config }) => {
  const findings: Finding[] = [];
  for (const repo of config.repos) {
    const store = (await loadStoreModule()).openStore(new RepoFiles(home, repo.root).storePath);
    if (store) findings.push(...(await checkRepo(repo, store).finally(() => store.close())));
    // A mirror may be another daemon's to hold.
    else if (!repo.source || !config.mirrors.sharding)
      findings.push(note(`${repo.name} has no index to check; run \`gortex sync\``));
  }
  return orElse(findings, 'no indexed file holds one');
};

async function checkRepo({ name, root }: RepoEntry, store: Store): Promise<Finding[]> {
  const redacted: string[] = [];
  const stored: string[] = [];
  for (const file of store.files()) {
    const values = secretsIn(join(root, file.path));
    if (isSecretsFile(`/${file.path}`) || isStored(values, file, store)) stored.push(file.path);
    else if (values.length > 0) redacted.push(file.path);
    // Other checks are waiting on the network, with deadlines.
    await yieldToOthers();
  }
  const findings = [];
  if (stored.length > 0) {
    findings.push(
      serious(
        `the index of ${name} holds secrets from ${listPaths(stored)}; untrack and track it again, and rotate them`,
      ),
    );
  }
  if (redacted.length > 0) {
    findings.push(
      warning(
        `${name} has secrets, which are redacted, in ${listPaths(redacted)}; rotate any that are real`,
      ),
    );
  }
  return findings;
}

function secretsIn(location: string): string[] {
  const bytes = readConfined(location)?.bytes;
  const text = bytes ? decodeText(bytes) : '';
  return redactSecrets(text, location).redactions.map(({ start, end }) => text.slice(start, end));
}

/** A short password may also be an ordinary word of the code, so only long values are looked for. */
function isStored(values: readonly string[], file: FileRow, store: Store): boolean {
  const telling = values.filter((value) => value.length >= 16);
  if (telling.length === 0) return false;
  const symbols = store.symbolsOverlapping(file, 1, Number.MAX_SAFE_INTEGER);
  const text = store
    .symbolTexts(symbols.map(({ key }) => key))
    .map(({ signature, doc }) => `${signature}\n${doc}`)
    .join('\n');
  return telling.some((value) => text.includes(value));
}

function listPaths(paths: readonly string[]): string {
  const rest =
    paths.length > maxPathsShown ? ` and ${paths.length - maxPathsShown} more files` : '';
  return paths.slice(0, maxPathsShown).join(', ') + rest;
}
