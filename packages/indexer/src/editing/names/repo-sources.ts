import { readIndexedFiles } from '@gortex/core-graph/store/writer';
import { readTextFile } from '../../discovery/read-text-file.ts';
import { decodeFacts } from '../../pipeline/stored-facts.ts';
import { readLibrary } from '../../pipeline/stored-libraries.ts';
import type { RepoInput } from '../../resolver/link-repo.ts';
import type { NameQuery } from '../messages.ts';

/** The indexed files of a repo with their cached facts, and their text as it is now. */
export function readIndexedSources({ root, storePath }: NameQuery): RepoInput {
  const files = readIndexedFiles(storePath)
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ id, path, facts, problem }) => ({
      id,
      path,
      facts: facts && decodeFacts(facts, problem),
    }));
  const indexed = new Set(files.map(({ path }) => path));
  const texts = new Map<string, string>();
  function readText(path: string): string | undefined {
    if (indexed.has(path) && !texts.has(path)) {
      const reading = readTextFile(`${root}/${path}`);
      if (reading.kind === 'text') texts.set(path, reading.text);
    }
    return texts.get(path);
  }
  return { files, readText, library: readLibrary };
}
