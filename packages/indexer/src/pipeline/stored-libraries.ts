import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { LibraryFacts } from '../facts/extract-file.ts';
import { bundledFile } from './bundled-file.ts';
import { decodeFacts, encodeFacts } from './stored-facts.ts';

const pathOf = (language: string) => bundledFile(`libraries/${language}.json`);

/** The build stores the facts of each standard library, so that no run has to parse them. */
export function writeLibrary(language: string, library: LibraryFacts): void {
  const files = [...library].map(([path, facts]) => [
    path,
    Buffer.from(encodeFacts(facts)).toString('base64'),
  ]);
  mkdirSync(bundledFile('libraries'), { recursive: true });
  writeFileSync(pathOf(language), JSON.stringify(files));
}

export async function readLibrary(language: string): Promise<LibraryFacts> {
  const files = JSON.parse(readFileSync(pathOf(language), 'utf8')) as [string, string][];
  return new Map(
    files.map(([path, facts]) => [path, decodeFacts(Buffer.from(facts, 'base64'), undefined)]),
  );
}
