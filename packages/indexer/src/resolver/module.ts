import { WildcardFlag, type Space } from '../facts/expression.ts';
import type { Definition } from './definition.ts';
import type { Meaning } from './meaning.ts';
import type { NameSlots } from './memo.ts';
import type { ModuleType } from './type.ts';

/** What a name that no scope declares means: a submodule, or something outside the repo. */
export type MissingRule = (name: string, space: Space) => Meaning | undefined;

type Members = Pick<ReadonlyMap<string, readonly Definition[]>, 'get'>;

/** What an import leads to: one file or namespace, or all those of a package. */
export class Module {
  readonly scopes: readonly Definition[];
  readonly missing: MissingRule | undefined;
  readonly type: ModuleType = { kind: 'module', open: false, size: 1, module: this };
  /** What its members mean. */
  readonly names: NameSlots<Meaning | null> = [];
  #members: Members | undefined;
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

  /** A module of some of the scopes. It shares this one's table, since there may be many such. */
  part(scopes: readonly Definition[]): Module {
    if (scopes.length === this.scopes.length) return this;
    const kept = new Set(scopes);
    const part = new Module(scopes, this.missing);
    part.#members = {
      get: (name) => {
        const found = this.declared(name)?.filter(({ parent }) => kept.has(parent!));
        return found?.length ? found : undefined;
      },
    };
    return part;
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
