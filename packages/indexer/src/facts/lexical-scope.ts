import type { DefinitionDraft } from './definition-draft.ts';
import type { Expression, Space } from './expression.ts';

/**
 * `members` is the body of a file, namespace or type. `function` and `block` hold local variables.
 * `branch` and `loop` hold none: they only shape the flow of values.
 */
export type ScopeKind = 'members' | 'function' | 'block' | 'branch' | 'loop';

/** Times are counted in expression rows, so they follow the order in which the extractor works. */
export interface Assignment {
  readonly time: number;
  readonly scope: LexicalScope;
  readonly value: Expression;
  /** Holds only inside its scope, as the result of a type test does. */
  readonly narrowing: boolean;
}

export interface LocalVariable {
  readonly scope: LexicalScope;
  readonly visibleFrom: number;
  readonly spaces: Space;
  /** Whether it means what its value means, as an import or a nested function does. */
  readonly alias: boolean;
  readonly declaredType: Expression | undefined;
  /** What it starts with, where a declared type keeps that out of `assignments`. */
  readonly initial: Expression | undefined;
  readonly assignments: Assignment[];
  /** All that it is given in turn, if some of that has no say in its type. */
  writes: Assignment[] | undefined;
  /** The earlier variable of this name in the same scope. */
  readonly shadowed: LocalVariable | undefined;
}

export class LexicalScope {
  readonly kind: ScopeKind;
  readonly parent: LexicalScope | undefined;
  /** The definition that non-local names are looked up from. */
  readonly definition: DefinitionDraft;
  /** The scope that takes declarations made here. */
  readonly holder: LexicalScope;
  readonly start: number;
  /** A small integer and not Infinity, which would make V8 box this field in every scope. */
  end = 2 ** 30;
  /** Shared by branches of which at most one runs. */
  choice: object | undefined;
  /** Control never passes from its end to the code after it. */
  leaves = false;
  variables: Map<string, LocalVariable> | undefined;

  constructor(
    kind: ScopeKind,
    parent: LexicalScope | undefined,
    definition: DefinitionDraft,
    start: number,
  ) {
    this.kind = kind;
    this.parent = parent;
    this.definition = definition;
    this.holder = parent && (kind === 'branch' || kind === 'loop') ? parent.holder : this;
    this.start = start;
  }

  get enclosingFunction(): LexicalScope {
    const stops = this.kind === 'function' || this.kind === 'members';
    return stops || !this.parent ? this : this.parent.enclosingFunction;
  }

  isOpenAt(time: number): boolean {
    return this.start <= time && time < this.end;
  }
}

export function findVariable(
  from: LexicalScope,
  name: string,
  space: Space,
  time: number,
): LocalVariable | undefined {
  for (let scope: LexicalScope | undefined = from; scope; scope = scope.parent) {
    let variable = scope.variables?.get(name);
    for (; variable; variable = variable.shadowed) {
      if (variable.visibleFrom <= time && (variable.spaces & space) !== 0) return variable;
    }
  }
  return undefined;
}
