import { dirname } from 'node:path';
import { DefinitionFlag } from '../../facts/definition-draft.ts';
import { Space } from '../../facts/expression.ts';
import type { Definition } from '../../resolver/definition.ts';
import { keyOf } from '../../resolver/graph/symbols.ts';
import { selfType } from '../../resolver/instantiation.ts';
import { ownDefinitionsIn } from '../../resolver/meaning.ts';
import { findDeclaredMember } from '../../resolver/members.ts';
import { findInModule } from '../../resolver/module-members.ts';
import { findFrom } from '../../resolver/names.ts';
import { definitionsAt, type Family } from './family.ts';
import type { NameView } from './name-view.ts';

interface Change {
  readonly view: NameView;
  readonly family: Family;
  readonly name: string;
  readonly newName: string;
}

/** The declarations that would stand in one scope with the renamed ones, whether used or not. */
export function findCollisions(change: Change): Definition[] {
  const { family, newName } = change;
  const imports = family.sites.flatMap(({ file, offset }) => definitionsAt(file, offset));
  return [
    ...[...family.definitions, ...imports].flatMap((each) => siblingsNamed(each, newName)),
    ...family.definitions.flatMap((each) => visibleAs(each, newName)),
    ...heirsThatDeclare(change),
    ...exportedAlongside(change),
    ...importsInPackage(change),
  ];
}

function siblingsNamed(definition: Definition, name: string): Definition[] {
  const { file, parent, spaces } = definition;
  return file.definitions.filter(
    (other) =>
      other.parent === parent &&
      other.name === name &&
      other.kind !== 'extension' &&
      (other.spaces & spaces) !== 0,
  );
}

/** What the name means already in the definition's type or package, inherited members included. */
function visibleAs(definition: Definition, name: string): Definition[] {
  const scope = definition.parent!;
  const space = definition.spaces;
  if (definition.has(DefinitionFlag.Detached)) return [];
  const meaning = scope.holdsTypeMembers
    ? findDeclaredMember(selfType(scope), { name, space, scope })
    : findFrom(scope, name, space);
  return ownDefinitionsIn(meaning);
}

function heirsThatDeclare({ view, family, name, newName }: Change): Definition[] {
  return [...view.files.values()]
    .flatMap(({ definitions }) => definitions)
    .filter((each) => each.name === newName && each.parent!.holdsTypeMembers)
    .filter((each) => visibleAs(each, name).some((found) => family.referents.has(keyOf(found))));
}

/** Two `export *` of one barrel may not give the same name. */
function exportedAlongside({ view, family, name, newName }: Change): Definition[] {
  return view.sources.flatMap(({ root: { module } }) => {
    const exported = (wanted: string) => ownDefinitionsIn(findInModule(module, wanted, Space.Any));
    const passesOn =
      module.reexporters.length > 0 &&
      exported(name).some((found) => family.referents.has(keyOf(found)));
    return passesOn ? exported(newName) : [];
  });
}

/** In Go, no file may import a package under a name that its own package declares. */
function importsInPackage({ view, family, newName }: Change): Definition[] {
  const folders = new Set(
    family.definitions
      .filter(({ file, parent }) => file.language.structuralTyping && parent === file.root)
      .map(({ file }) => dirname(file.path)),
  );
  return [...view.files.values()]
    .map(({ source }) => source.root)
    .filter((root) => {
      if (!folders.has(dirname(root.file.path))) return false;
      const meaning = findFrom(root, newName, Space.Any);
      return meaning.kind === 'value' || (meaning.kind === 'external' && meaning.type.trail);
    });
}
