import type { Ranked } from '../records/symbol.ts';

/** Sorts before every other character, so keys compare part by part. */
export const keySeparator = '\0';

/** Follows every digit, so that candidates come after all certain rows. */
export const candidateMark = '~';

const digits = 36;

/** A whole number as text that sorts as the number does: its length, then its digits. */
export function sortableNumber(value: number): string {
  const text = value.toString(digits);
  return text.length.toString(digits) + text;
}

export function parseSortableNumber(text: string): number {
  return Number.parseInt(text.slice(1), digits) || 0;
}

export function sortKey(...parts: readonly (string | number)[]): string {
  let key = '';
  for (const part of parts) {
    key += (typeof part === 'number' ? sortableNumber(part) : part) + keySeparator;
  }
  return key;
}

/** By UTF-16 code units, which is the same on every host whatever its locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function bySortKey(a: Ranked, b: Ranked): number {
  return compareText(a.sortKey, b.sortKey);
}
