import type { SyntaxTree } from './syntax-tree.ts';

const adjoiningSpace = /[ \t\r]*\n?[ \t]*/y;

/**
 * The run of comments that ends just before an offset. It goes by position, because a grammar may
 * hang the comment above a block's first statement on any of several ancestors.
 */
export function commentsBefore({ text, comments }: SyntaxTree, offset: number): string[] {
  const found: string[] = [];
  let next = offset;
  for (let index = countStartingBefore(comments, offset) - 1; index >= 0; index--) {
    const start = comments[2 * index]!;
    // Some grammars count the line break as part of the comment.
    const comment = text.slice(start, comments[2 * index + 1]).trimEnd();
    adjoiningSpace.lastIndex = start + comment.length;
    const gap = adjoiningSpace.exec(text)?.[0] ?? '';
    if (start + comment.length + gap.length !== next) break;
    // A comment that ends a line of code is about that code.
    if (gap.includes('\n') && !startsLine(text, start)) break;
    found.push(comment);
    next = start;
  }
  return found.reverse();
}

function countStartingBefore(comments: readonly number[], offset: number): number {
  let low = 0;
  let high = comments.length / 2;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (comments[2 * middle]! < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function startsLine(text: string, offset: number): boolean {
  let before = offset - 1;
  while (text[before] === ' ' || text[before] === '\t') before--;
  return before < 0 || text[before] === '\n' || text[before] === '\uFEFF';
}
