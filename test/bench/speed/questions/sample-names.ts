import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const scriptFunction = /\bfunction (\w+)[<(]|^\t+(\w+)\(.*\) \{$/gm;

/** By a file's extension. The group that matches is the name of a function or method. */
const declarations: Record<string, RegExp> = {
  '.c': /^[a-z][\w *]*[ *](\w+)\([^;{]*\)\n\{/gm,
  '.go': /^func (?:\([^)\n]*\) )?(\w+)[[(]/gm,
  '.java': /^\s+(?:public|protected|private|static) [^=(\n]*[\w>\]] (\w+)\(/gm,
  '.js': scriptFunction,
  '.py': /\bdef (\w+)\(/g,
  '.rs': /\bfn (\w+)[<(]/g,
  '.ts': scriptFunction,
};
const nameBeforeArguments = /\b[A-Za-z_]\w{5,}(?=\()/g;

/** Past this, a seeded choice of files stands for the corpus. */
const maxFiles = 6000;

/**
 * Functions that are declared once and called somewhere, in a seeded order. They are read from the
 * text and not from an index, so that the choice favours no tool, and no tool has to guess which
 * of several is meant.
 */
export function sampleNames(folder: string, count: number, seed: number): string[] {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && extname(entry.name) in declarations)
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length));
  const declared = new Map<string, number>();
  const written = new Map<string, number>();
  for (const path of shuffle(paths, seed).slice(0, maxFiles)) {
    const text = readFileSync(join(folder, path), 'utf8');
    for (const match of text.matchAll(declarations[extname(path)]))
      tally(declared, match[1] ?? match[2]);
    for (const [name] of text.matchAll(nameBeforeArguments)) tally(written, name);
  }
  const names = [...declared.keys()].filter(
    (name) => declared.get(name) === 1 && written.get(name) > 1,
  );
  if (names.length === 0) throw new Error(`${folder} has no functions to ask about`);
  return shuffle(names, seed).slice(0, count);
}

/** By turns a question that names the function, and one that has only the words of its name. */
export function questionAbout(name: string, index: number): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_+/g, ' ').toLowerCase();
  return index % 2 === 0
    ? `What happens when ${name} is called?`
    : `How does ${words.trim()} work?`;
}

function tally(counts: Map<string, number>, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

function shuffle(items: readonly string[], seed: number): string[] {
  return items
    .map((item) => ({ item, rank: createHash('sha1').update(`${seed} ${item}`).digest('hex') }))
    .sort((left, right) => (left.rank < right.rank ? -1 : 1))
    .map(({ item }) => item);
}
