import type { Trail } from '@gortex/core-graph';
import type { Expression } from '../facts/expression.ts';
import type { Definition } from './definition.ts';
import type { Module } from './module.ts';
import type { SourceFile } from './source-file.ts';

/** What the resolver knows of a value. */
export type Type =
  | InstanceType
  | StaticType
  | SuperType
  | ModuleType
  | FunctionType
  | RecordType
  | CompoundType
  | TypeVariable
  | ExternalType
  | SimpleType;

interface Measured {
  /** Whether substitution could change it. */
  readonly open: boolean;
  /** How many types it is made of. */
  readonly size: number;
}

export interface InstanceType extends Measured {
  readonly kind: 'instance';
  readonly definition: Definition;
  readonly arguments: readonly Type[];
  /** It is `this` or `self`, and so stands for whatever the receiver was. */
  readonly isSelf: boolean;
}

/** A type used as a value or as a qualifier. */
export interface StaticType extends Measured {
  readonly kind: 'static';
  readonly of: Type;
}

export interface SuperType extends Measured {
  readonly kind: 'super';
  readonly of: InstanceType;
}

export interface ModuleType extends Measured {
  readonly kind: 'module';
  readonly module: Module;
}

export interface Overload {
  readonly file: SourceFile;
  readonly signature: Expression;
  readonly bindings: Bindings;
  readonly definition: Definition | undefined;
  /** It was reached through its type, so it may take the receiver as an argument. */
  readonly unbound: boolean;
}

export interface FunctionType extends Measured {
  readonly kind: 'function';
  readonly overloads: readonly Overload[];
}

export interface RecordType extends Measured {
  readonly kind: 'record';
  readonly file: SourceFile;
  readonly expression: Expression;
  readonly bindings: Bindings;
}

export interface CompoundType extends Measured {
  readonly kind: 'union' | 'intersection' | 'tuple';
  readonly parts: readonly Type[];
}

/** There is one object for each declared type parameter. */
export interface TypeVariable extends Measured {
  readonly kind: 'variable';
  readonly file: SourceFile;
  readonly expression: Expression;
}

/**
 * - `named`: the trail names the type or value itself.
 * - `derived`: it is the result of external code that was given nothing from this repo.
 * - `mixed`: external code made it from something of this repo, which it may have handed back.
 */
export type Provenance = 'named' | 'derived' | 'mixed';

/** Something from outside the repo. A language's built-ins have no trail. */
export interface ExternalType extends Measured {
  readonly kind: 'external';
  readonly trail: Trail | undefined;
  readonly arguments: readonly Type[];
  readonly provenance: Provenance;
}

export interface SimpleType extends Measured {
  readonly kind: 'unknown' | 'nothing';
}

/** What type variables stand for. A definition as the key stands for its `self`. */
export type Bindings = Binding | undefined;

export interface Binding {
  readonly key: TypeVariable | Definition;
  readonly type: Type;
  readonly next: Bindings;
}
