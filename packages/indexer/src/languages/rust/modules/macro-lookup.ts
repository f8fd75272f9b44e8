import { Space, type Expression } from '../../../facts/expression.ts';
import type { Definition } from '../../../resolver/definition.ts';
import { meaningOf, typeOf } from '../../../resolver/evaluate.ts';
import { either, type Meaning } from '../../../resolver/meaning.ts';
import { builtinMember, findDeclaredMember } from '../../../resolver/members.ts';
import { followAliases, isGuess } from '../../../resolver/module-members.ts';
import type { SourceFile } from '../../../resolver/source-file.ts';
import { Specifier } from '../vocabulary.ts';
import { enclosingModule, specifierOf, type Crate, type CrateTree } from './crate-tree.ts';
import { lookupOf } from './module-lookup.ts';

const standardMacros = new Set(
  `assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne cfg column compile_error
  concat dbg env eprint eprintln file format format_args include include_bytes include_str line
  matches module_path option_env panic print println stringify thread_local todo try unimplemented
  unreachable vec write writeln`.split(/\s+/),
);

/** A bare macro name is an import, or a macro in textual scope, or one from `#[macro_use]`. */
export function findMacro(file: SourceFile, row: Expression): Meaning {
  const imported = meaningOf(file, row);
  if (imported.kind === 'definitions') return imported;
  const { tree } = lookupOf(file);
  const crate = tree.crateOf(file);
  const name = file.nameOf(row);
  const scope = enclosingModule(file.scopeOf(row));
  if (!crate || (imported.kind === 'external' && scope.members?.has(name))) return imported;
  const textual = findTextual(crate.macros.get(name) ?? [], scope, tree);
  if (textual) return textual;
  if (standardMacros.has(name)) return builtinMember;
  const options = macrosFromCrates(crate, name);
  if (imported.kind === 'external') options.push(imported);
  return options.find((option) => !isGuess(option)) ?? either(options);
}

function findTextual(macros: readonly Definition[], scope: Definition, tree: CrateTree) {
  if (macros.length === 0) return undefined;
  for (let module: Definition | undefined = scope; module; module = tree.parentOf(module)) {
    const visible = macros.filter((macro) => reaches(macro.parent!, module, tree));
    if (visible.length > 0) return followAliases(visible, Space.Macro);
  }
  return undefined;
}

/** `#[macro_use]` on a module lets its macros out into the one around it. */
function reaches(home: Definition, module: Definition, tree: CrateTree): boolean {
  if (home === module) return true;
  const declaration = home.parent ? home : tree.placements.get(home.file)?.declaration;
  const parent = tree.parentOf(home);
  return !!declaration && !!parent && hasMacroUse(declaration) && reaches(parent, module, tree);
}

function macrosFromCrates({ root }: Crate, name: string): Meaning[] {
  const query = { name, space: Space.Macro, scope: root.root };
  return [...(root.root.members?.values() ?? [])]
    .flat()
    .filter((member) => specifierOf(member).startsWith(Specifier.Crate) && hasMacroUse(member))
    .flatMap(({ value }) => findDeclaredMember(typeOf(root, value), query) ?? []);
}

function hasMacroUse({ file, annotations }: Definition): boolean {
  return annotations.some((row) => file.nameOf(row) === 'macro_use');
}
