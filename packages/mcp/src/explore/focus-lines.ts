import { clip } from '../reports/phrases.ts';
import type { SourceLine } from './read-passages.ts';
import type { WeighedLine, WeighedPassage } from './weigh-passages.ts';

const maxLineLength = 200;
/** A line's number, and its share of the markers around it. */
const lineOverheadBytes = 7;
/** How much of a line's worth passes to the next one, and to the one before. */
const carriedDown = 0.75;
const carriedUp = 0.6;
const decisionWorth = 0.08;
const callWorth = 0.3;
const proseWeight = 0.7;
const maxCommentLines = 4;

/**
 * The lines of a passage that matter most, within a size, in order and without the indentation that
 * they share. `calls` are the lines at which it calls something else in the answer.
 */
export function focusLines(
  { symbol, weighLines }: WeighedPassage,
  calls: ReadonlySet<number>,
  budgetBytes: number,
): SourceLine[] {
  const lines = weighLines();
  const indent = lines.reduce(
    (least, { text }) => (/\S/.test(text) ? Math.min(least, text.search(/\S/)) : least),
    Infinity,
  );
  const texts = lines.map(({ text }) => clip(text.slice(indent).trimEnd(), maxLineLength));
  const worths = worthOfLines(lines, calls);
  const nameIndex = Math.max(
    0,
    lines.findIndex(({ number }) => number === symbol.line),
  );
  const byWorth = [...lines.keys()]
    .filter((index) => worths[index]! > 0)
    .sort((a, b) => worths[b]! - worths[a]!);
  const chosen = new Set([nameIndex]);
  let left = budgetBytes - Buffer.byteLength(texts[nameIndex] ?? '');
  for (const index of byWorth) {
    if (index !== nameIndex) left -= Buffer.byteLength(texts[index]!) + lineOverheadBytes;
    if (left < 0) break;
    chosen.add(index);
  }
  // One line costs about as much as the marker that would stand for it.
  const isShown = (index: number) =>
    chosen.has(index) || (chosen.has(index - 1) && chosen.has(index + 1));
  return lines.flatMap(({ number }, index) =>
    isShown(index) ? { number, text: texts[index]! } : [],
  );
}

/** Code is worth more near a relevant line. Prose is worth only what it says of the task. */
function worthOfLines(lines: readonly WeighedLine[], calls: ReadonlySet<number>): number[] {
  const own = lines.map(({ number, relevance }) => relevance + (calls.has(number) ? callWorth : 0));
  const fromAbove = carry(lines, own, carriedDown);
  const fromBelow = carry(lines.toReversed(), own.toReversed(), carriedUp).reverse();
  const ofProse = worthOfProse(lines);
  return lines.map(({ decides, prose }, index) => {
    if (prose) return ofProse[index]!;
    const near = Math.max(fromAbove[index]!, fromBelow[index]!);
    return Number.EPSILON + near + (decides ? decisionWorth : 0);
  });
}

/** Only code counts as distance, so a comment of any length is next to the code that it explains. */
function carry(lines: readonly WeighedLine[], worths: readonly number[], share: number): number[] {
  let carried = 0;
  return worths.map((worth, index) => {
    if (lines[index]!.prose) return (carried = Math.max(carried, proseWeight * worth));
    return (carried = Math.max(worth, carried * share));
  });
}

/** A short comment is shown whole or not at all, and a long one is left out. */
function worthOfProse(lines: readonly WeighedLine[]): number[] {
  const worths = lines.map(() => 0);
  let start = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (lines[end]?.prose && lines[end]!.text.trim() !== '') continue;
    if (end > start && end - start <= maxCommentLines) {
      const best = Math.max(...lines.slice(start, end).map(({ relevance }) => relevance));
      worths.fill(Number.EPSILON + proseWeight * best, start, end);
    }
    start = end + 1;
  }
  return worths;
}
