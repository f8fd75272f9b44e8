import { looksRandom } from './randomness.ts';
import { matchAt, type Scan, type SecretRule } from './secret-rule.ts';

const keyHeader = /(?<=-----)BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/y;
/** Escapes and comment marks come first, so that they are not taken for part of the key. */
const piece = /(-----)|\\[nrt]|\/\/+(?=[ \t])|((?:[A-Za-z\d+/=]|\\\/)+)/g;
/** Room for indentation, quotes, a call such as `.append(`, and an encrypted key's header lines. */
const maxGapLength = 200;
const fullLineLength = 60;
const onlyLayout = /^(?:\\[nr]|b(?=["'])|[\s"'`+,.*#/\\])*$/;

/**
 * Finds the body of each PEM private key, a span for each line, so that the quotes, escapes and
 * operators with which source code joins those lines stay as they are.
 */
export const privateKeyRule: SecretRule = {
  triggers: ['BEGIN'],
  tryAt(offset, scan) {
    return matchAt(keyHeader, scan.text, offset) ? reportBody(keyHeader.lastIndex, scan) : offset;
  },
};

function reportBody(bodyStart: number, scan: Scan): number {
  let lastEnd = bodyStart;
  piece.lastIndex = bodyStart;
  for (let found; (found = piece.exec(scan.text));) {
    const [, dashes, run] = found;
    if (dashes || found.index - lastEnd > maxGapLength) break;
    if (!run || !isKeyLine(scan.text, run, found.index, lastEnd)) continue;
    lastEnd = piece.lastIndex;
    scan.report({ type: 'private-key', start: found.index, end: lastEnd });
  }
  return lastEnd;
}

/** A short line counts only as the last, with nothing but layout between it and its neighbours. */
function isKeyLine(text: string, run: string, start: number, lastEnd: number): boolean {
  if (run.length >= fullLineLength) return true;
  const before = text.slice(lastEnd, start);
  if (looksRandom(run) && (onlyLayout.test(before) || /["'`]$/.test(before))) return true;
  const end = start + run.length;
  const footer = text.slice(end, end + maxGapLength).indexOf('-----END');
  return (
    footer >= 0 &&
    run.length >= 4 &&
    /^\\[nr]|^\s*?\n|^ ?-/.test(text.slice(end, end + footer + 1)) &&
    onlyLayout.test(before) &&
    onlyLayout.test(text.slice(end, end + footer))
  );
}
