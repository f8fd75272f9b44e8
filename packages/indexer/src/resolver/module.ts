import { WildcardFlag, type Space } from '../facts/expression.ts';
import type { Definition } from './definition.ts';
import type { Meaning } from './meaning.ts';
import type { NameSlots } from './memo.ts';
import type { ModuleType } from './type.ts';

/** What a name that no scope declares means: a submodule, or something outside the repo. */
export type MissingRule = (name: string, space: Space) => Meaning | undefined;

/** What an import leads to: one file or namespace, or all those of a package. */
export class Module {
  readonly scopes: readonly Definition[];
  readonly missing: MissingRule | undefined;
  readonly type: ModuleType = { kind: 'module', open: false, size: 1, module: this };
  /** What its members mean. */
  readonly names: NameSlots<Meaning | null> = [];
  #members: ReadonlyMap<string, readonly Definition[]> | undefined;
  #reexporters: readonly Definition[] | undefined;

  constructor(scopes: readonly Definition[], missing?: MissingRule) {
    this.scopes = scopes;
    this.missing = missing;
  }

  /** The scopes that pass on all members of something else. */
  get reexporters(): readonly Definition[] {
    return (this.#reexporters ??= this.scopes.filter(({ file, wildcards }) =>
      wildcards.some((wildcard) => file.flagsOf(wildcard) & WildcardFlag.Outward),
    ));
  }

  declared(name: string): readonly Definition[] | undefined {
    if (this.scopes.length === 1) return this.scopes[0]!.members?.get(name);
    return (this.#members ??= mergeMembers(this.scopes)).get(name);
  }
}

function mergeMembers(scopes: readonly Definition[]): Map<string, Definition[]> {
  const merged = new Map<string, Definition[]>();
  for (const scope of scopes) {
    for (const [name, definitions] of scope.members ?? []) {
      const existing = merged.get(name);
      if (existing) for (const definition of definitions) existing.push(definition);
      else merged.set(name, [...definitions]);
    }
  }
  return merged;
}
