import { groupBy } from '@gortex/core-graph';
import { namesIn, type Code, type Value } from '../../../contracts/shapes/index.ts';
import { Op, unknown } from '../../../facts/expression.ts';
import type { SourceFile } from '../../../resolver/source-file.ts';

/** The calls that are written without a receiver, as those of a DSL are, by file. */
export function bareCalls(code: Code, list: string): Map<SourceFile, Value[]> {
  const calls = namesIn(list).flatMap((name) => code.callsNamed(name).filter(isBare));
  return groupBy(calls, ({ file }) => file);
}

export function hasBlock({ operands }: Value): boolean {
  const last = operands.at(-1);
  return last?.op === Op.Named && last.name === '';
}

/** The arguments before any keywords and the block. */
export function positional({ operands }: Value): Value[] {
  return operands.filter(({ op }) => op !== Op.Named);
}

/** In a class the receiver is the class, and in a block there it is not known. */
function isBare({ receiver }: Value): boolean {
  return !receiver || receiver.row === unknown || receiver.op === Op.Static;
}
