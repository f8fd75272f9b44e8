import { Op } from '../facts/expression.ts';
import { oncePerFile } from '../resolver/once-per-file.ts';
import type { SourceFile } from '../resolver/source-file.ts';

const separators = /[^\p{L}\p{N}_]+/u;
/** Java sees a Kotlin property as `getName`, and C# drops `Attribute` from a class's name. */
const affixes = /^(?:get|set|is)+(?=.)|(?<=.)attribute$/g;

/** A name in the form that all ways to spell it share. A qualified one has several words. */
export function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .split(separators)
    .filter(Boolean)
    .map((word) => word.replace(affixes, ''));
}

/** One string for each file, which takes far less room than a set. */
const spelledIn = oncePerFile((file) => ` ${[...wordsIn(file)].join(' ')} `);

/** Whether a file uses or declares a name that has one of these words. */
export function spellsAny(file: SourceFile, words: readonly string[]): boolean {
  const text = spelledIn(file);
  return words.some((word) => text.includes(` ${word} `));
}

function wordsIn(file: SourceFile): Set<string> {
  const names = new Set(file.definitions.map(({ name }) => name));
  for (let row = 0; row < file.expressionCount; row++) {
    if (file.opOf(row) !== Op.Local) names.add(file.nameOf(row));
  }
  return new Set([...names].flatMap(wordsOf));
}
