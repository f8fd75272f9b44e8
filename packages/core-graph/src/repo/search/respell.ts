import { distance } from 'fastest-levenshtein';
import { stopWords } from '../../search/stop-words.ts';
import { splitWords } from '../../search/words.ts';
import type { Store } from '../../store/store.ts';

const minLength = 4;
/** A word this long may have two mistakes. */
const longLength = 8;
/** Bounds the work for a pasted page of text. */
const maxWords = 12;
const maxSymbolsScanned = 250_000;

/** The words of a query, with those that no name in the repo has changed to the nearest that one has. */
export function respell(store: Store, query: string): string[] {
  const words = splitWords(query).slice(0, maxWords);
  const whole = words.length > 1 ? nearestTerm(store, words.join('')) : undefined;
  if (whole) return [whole];
  return words.map((word) => (!stopWords.has(word) && nearestTerm(store, word)) || word);
}

function nearestTerm(store: Store, word: string): string | undefined {
  if (word.length < minLength) return undefined;
  const allowed = word.length < longLength ? 1 : 2;
  const near = likelyStarts(store, word)
    .flatMap((start) => store.termsStartingWith(start, word.length, allowed))
    .map((row) => ({ ...row, mistakes: mistakesBetween(word, row.term) }))
    .filter(({ mistakes }) => mistakes <= allowed);
  return near.sort((a, b) => a.mistakes - b.mistakes || b.symbols - a.symbols)[0]?.term;
}

/** Either of the first two letters, unless too many terms start so: then the start is trusted. */
function likelyStarts({ summary }: Store, word: string): string[] {
  const letters = Array.from(word);
  if (summary.symbolCount <= maxSymbolsScanned) return [...new Set(letters.slice(0, 2))];
  return [letters.slice(0, Math.max(3, letters.length / 3)).join('')];
}

/** Two letters that are swapped count as one mistake. */
function mistakesBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && sortLetters(a) === sortLetters(b) ? 1 : edits;
}

function sortLetters(word: string): string {
  return Array.from(word).sort().join('');
}
