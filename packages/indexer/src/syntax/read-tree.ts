import type { Tree } from 'web-tree-sitter';
import { addressOf, type GrammarTables } from './grammar-tables.ts';
import type { WasmMemory } from './runtime.ts';
import {
  endSlot,
  fieldSlot,
  nextSlot,
  recordLength,
  startSlot,
  symbolSlot,
  type SyntaxTree,
} from './syntax-tree.ts';

// The layout of tree-sitter's subtree.h on wasm32. It is private, so web-tree-sitter is pinned to
// an exact version and parser.test.ts compares this reader with the public cursor.
// A `Subtree` is two words: a small leaf packed in place, or the address of these words.
const paddingWord = 1;
const sizeWord = 4;
const childCountWord = 9;
const symbolWord = 10;
const flagsWord = 11;
const descendantCountWord = 14;
const productionWord = 16;
const heapExtra = 1 << 2;
const heapMissing = 1 << 9;
const inlineFlag = 1;
const inlineExtra = 1 << 3;
const inlineMissing = 1 << 5;
const builtinError = 0xffff;
const builtinErrorRepeat = 0xfffe;

const frameLength = 5;
/** The walk's suspended ancestors. Trees can be far deeper than the call stack allows. */
const frames: number[] = [];

/**
 * Copies a tree out of WebAssembly memory, five times faster than the cursor can walk it. It is
 * one function on local variables, because it runs for every node of every file.
 */
export function readTree(
  memory: WasmMemory,
  grammar: GrammarTables,
  tree: Tree,
  text: string,
): SyntaxTree {
  const words = new Int32Array(memory.buffer);
  const { roles, width, childAliases, childFields, errorSymbol } = grammar;
  const records = new Int32Array(recordLength * countNodes(words, tree));
  const comments: number[] = [];
  let firstError: number | undefined;
  let length = 0;
  let depth = 0;
  let offsetBytes = 0;

  // The children being walked: the word of the next and past the last, the next one's index in the
  // production tables, the field that a hidden parent hands down, and a visible parent's record.
  let child = addressOf(tree) >>> 2;
  let childrenEnd = child + 2;
  let step = -1;
  let inheritedField = 0;
  let parentRecord = -1;

  for (;;) {
    if (child === childrenEnd) {
      if (parentRecord >= 0) records[parentRecord + nextSlot] = length;
      if (depth === 0) break;
      depth -= frameLength;
      child = frames[depth]!;
      childrenEnd = frames[depth + 1]!;
      step = frames[depth + 2]!;
      inheritedField = frames[depth + 3]!;
      parentRecord = frames[depth + 4]!;
      continue;
    }

    const head = words[child]!;
    const data = head >>> 2;
    let symbol, paddingBytes, sizeBytes, childCount, extra, missing;
    if (head & inlineFlag) {
      symbol = (head >>> 8) & 0xff;
      paddingBytes = (words[child + 1]! >>> 16) & 0xff;
      sizeBytes = words[child + 1]! >>> 24;
      childCount = 0;
      extra = head & inlineExtra;
      missing = head & inlineMissing;
    } else {
      symbol = words[data + symbolWord]! & 0xffff;
      paddingBytes = words[data + paddingWord]!;
      sizeBytes = words[data + sizeWord]!;
      childCount = words[data + childCountWord]!;
      extra = words[data + flagsWord]! & heapExtra;
      missing = words[data + flagsWord]! & heapMissing;
    }
    child += 2;

    const start = (offsetBytes + paddingBytes) >>> 1;
    const end = start + (sizeBytes >>> 1);
    if (missing || symbol === builtinError) firstError ??= start;
    if (symbol === builtinError) symbol = errorSymbol;
    let field = extra ? 0 : inheritedField;
    if (!extra && step >= 0) {
      symbol = childAliases[step]! || symbol;
      field = childFields[step]! || field;
      step++;
    }

    const role = symbol === builtinErrorRepeat ? 'hidden' : roles[symbol];
    let record = -1;
    if (role === 'comment') {
      comments.push(start, end);
      childCount = 0;
    } else if (role !== 'hidden' || depth === 0) {
      record = length;
      length += recordLength;
      records[record + symbolSlot] = symbol;
      records[record + fieldSlot] = field;
      records[record + startSlot] = start;
      records[record + endSlot] = end;
      records[record + nextSlot] = length;
    }
    if (childCount === 0) {
      offsetBytes += paddingBytes + sizeBytes;
      continue;
    }

    frames[depth] = child;
    frames[depth + 1] = childrenEnd;
    frames[depth + 2] = step;
    frames[depth + 3] = inheritedField;
    frames[depth + 4] = parentRecord;
    depth += frameLength;
    // Children are stored just before their parent. Production 0 has no aliases or fields.
    const production = words[data + productionWord]! >>> 16;
    child = data - 2 * childCount;
    childrenEnd = data;
    step = production === 0 ? -1 : production * width;
    inheritedField = record < 0 ? field : 0;
    parentRecord = record;
  }
  return { names: grammar, text, records, comments, firstError };
}

function countNodes(words: Int32Array, tree: Tree): number {
  const head = words[addressOf(tree) >>> 2]!;
  const isLeaf = head & inlineFlag || words[(head >>> 2) + childCountWord] === 0;
  return isLeaf ? 1 : 1 + words[(head >>> 2) + descendantCountWord]!;
}
