import { addToGroup } from '@gortex/core-graph';
import { Op } from '../../facts/expression.ts';
import type { Definition } from '../../resolver/definition.ts';
import { remember } from '../../resolver/remember.ts';
import type { Code } from './code.ts';
import { definitionsOf } from './declarations.ts';
import { sourcesOf } from './flow.ts';
import type { Value } from './value.ts';

/** What is assigned away from a declaration. The assignments of each name are sorted out once. */
export class Stores {
  readonly #code: Code;
  readonly #byDefinition = new Map<string, Map<Definition, Value[]>>();
  readonly #byObject = new Map<string, Map<number, Value[]>>();
  readonly #literals = new Map<Definition, readonly Value[]>();

  constructor(code: Code) {
    this.#code = code;
  }

  /** What a variable or field is given, by assignment or in a literal of its type. */
  of(definition: Definition): Value[] {
    const { name, parent, kind } = definition;
    const assigned = this.#sorted(this.#byDefinition, name, definitionsOf).get(definition) ?? [];
    const literals = kind === 'field' && parent?.isType ? this.#literalsOf(parent) : [];
    return [...assigned, ...literals.flatMap((literal) => literal.keyword(name) ?? [])];
  }

  /** What is assigned to a member of the object that a call or a literal made. */
  into(object: Value, name: string): Value[] {
    if (object.op !== Op.Record && !object.isCall) return [];
    const objectsOf = ({ receiver }: Value) => sourcesOf(receiver).map(({ key }) => key);
    const values = this.#sorted(this.#byObject, name, objectsOf).get(object.key) ?? [];
    return values.map((value) => object.at(value));
  }

  #sorted<Key>(
    cache: Map<string, Map<Key, Value[]>>,
    name: string,
    keysOf: (target: Value) => readonly Key[],
  ): ReadonlyMap<Key, readonly Value[]> {
    let groups = cache.get(name);
    if (groups) return groups;
    // Finding one target may ask for this same name, and then gets what is known so far.
    cache.set(name, (groups = new Map<Key, Value[]>()));
    for (const { subject, held } of this.#code.storesNamed(name)) {
      if (held) for (const key of keysOf(subject)) addToGroup(groups, key, held);
    }
    return groups;
  }

  #literalsOf(type: Definition): readonly Value[] {
    return remember(this.#literals, type, () =>
      this.#code
        .callsNamed(type.name)
        .filter((call) => definitionsOf(call.to(call.spelling)).includes(type)),
    );
  }
}
