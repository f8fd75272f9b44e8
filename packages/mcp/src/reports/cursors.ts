import { createHash } from 'node:crypto';
import { compareText, GortexError } from '@gortex/core-graph';

export interface Cursors {
  encode(position: string): string;
  decode(cursor: string): string;
}

const sealBytes = 4;

/**
 * Cursors hold a position and no state, so any proxy can continue any other's answer. Each starts
 * with a checksum, so that one that was mistyped or belongs to another question is refused.
 */
export function createCursors(tool: string, question: object): Cursors {
  const asked = Object.entries(question).toSorted(([a], [b]) => compareText(a, b));

  function encode(position: string): string {
    const digest = createHash('sha256')
      .update(JSON.stringify([tool, asked, position]))
      .digest();
    // The letter keeps a cursor from starting with a dash, like a command-line option.
    return `c${Buffer.concat([digest.subarray(0, sealBytes), Buffer.from(position)]).toString('base64url')}`;
  }

  function decode(cursor: string): string {
    const position = Buffer.from(cursor.slice(1), 'base64url').toString('utf8', sealBytes);
    if (encode(position) === cursor) return position;
    throw new GortexError(
      'usage',
      'the cursor does not belong to this call; repeat the arguments that gave it, or leave it out',
    );
  }

  return { encode, decode };
}

/** For a tool whose positions are counts. The first page starts at 0. */
export function numberAt(position: string): number {
  if (/^\d*$/.test(position)) return Number(position);
  throw new GortexError('usage', 'the cursor is out of date; repeat the call without it');
}
