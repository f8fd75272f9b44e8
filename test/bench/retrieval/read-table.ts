import { readFileSync } from 'node:fs';

/** The cells of a tab-separated file in `queries/`, without its header. */
export function readTable(name: string): string[][] {
  const text = readFileSync(new URL(`queries/${name}.tsv`, import.meta.url), 'utf8');
  return text
    .trimEnd()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));
}
