import { Op, type Expression } from '../../../facts/expression.ts';
import type { Definition } from '../../../resolver/definition.ts';
import type { SourceFile } from '../../../resolver/source-file.ts';
import { Condition } from '../vocabulary.ts';
import type { Crate, CrateTree } from './crate-tree.ts';

/** What is set in a debug build for x86-64 Linux. */
const usualOptions = new Set(
  `unix debug_assertions panic=unwind target_os=linux target_family=unix target_env=gnu
  target_arch=x86_64 target_endian=little target_pointer_width=64 target_vendor=unknown
  target_feature=sse2`.split(/\s+/),
);

/** Whether a condition holds in a usual build. Any other annotation counts as true. */
export function holds(file: SourceFile, row: Expression, crate: Crate | undefined): boolean {
  if (file.opOf(row) === Op.Text) return isSet(file.nameOf(row), crate);
  if (file.opOf(row) !== Op.Intrinsic) return true;
  const operands = file.operandsOf(row);
  const operandHolds = (operand: Expression) => holds(file, operand, crate);
  switch (file.nameOf(row) as Condition) {
    case Condition.All:
      return operands.every(operandHolds);
    case Condition.Any:
      return operands.some(operandHolds);
    case Condition.Not:
      return !operands.some(operandHolds);
    case Condition.Wrapper: {
      const macro = crate?.macros.get(file.nameOf(operands[0]!))?.[0];
      return !macro || holds(macro.file, macro.value, crate);
    }
  }
}

/** The definitions that a usual build leaves out, so that their built twins are meant first. */
export function findUnbuilt(tree: CrateTree): Definition[] {
  const unbuilt = new Set<Definition>();
  const fallbacks: Definition[] = [];
  for (const [file, { crate, declaration }] of tree.placements) {
    for (const definition of file.definitions) {
      const holder = definition.parent ?? declaration;
      const inherits = holder !== undefined && unbuilt.has(holder);
      const fails = !definition.annotations.every((row) => holds(file, row, crate));
      if (fails || inherits) unbuilt.add(definition);
      // Methods and macros compete with those of other modules; other items only within their own.
      const competes = holder?.kind === 'extension' || definition.kind === 'macro';
      if (fails || (inherits && competes)) fallbacks.push(definition);
    }
  }
  return fallbacks;
}

function isSet(option: string, crate: Crate | undefined): boolean {
  const [key, value = ''] = option.split('=');
  if (key === 'feature') return crate?.manifest?.features.has(value) ?? true;
  return key === 'target_has_atomic' || usualOptions.has(option);
}
