import { addToGroup } from '@gortex/core-graph';
import { Op, unknown, type Expression } from '../../facts/expression.ts';
import type { Definition } from '../../resolver/definition.ts';
import { ancestorsOf } from '../../resolver/lineage.ts';
import type { SourceFile } from '../../resolver/source-file.ts';
import { isStubFile } from '../grpc/stub-files.ts';
import { calledSignatures } from './flow.ts';
import type { Dialect } from './dialect.ts';
import { Stores } from './stores.ts';
import { Value } from './value.ts';

/** The name under which a call of a whole module, or of its default export, is found. */
export const itself = '';

export interface Annotated {
  readonly annotation: Value;
  readonly annotated: Definition;
}

interface Signatures {
  readonly ofParameters: Map<Expression, Expression>;
  readonly definitions: Map<Expression, Definition>;
}

/** Bounds the work for one question, whatever the code is like. */
const maxSteps = 5000;
const maxDepth = 200;

/** The code that rules read, indexed by name as far as they ask. */
export class Code {
  /** Those of the rules' languages, without tests and generated stubs. */
  readonly files: readonly SourceFile[];
  /** Those of every language. */
  readonly allFiles: readonly SourceFile[];
  readonly dialect: Dialect;
  /** The source of a file, for what its facts do not keep. */
  readonly readText: (path: string) => string | undefined;
  /** What `originsOf` has found, by the key of a value. */
  readonly origins = new Map<number, readonly string[]>();
  readonly stores = new Stores(this);
  #unread: readonly SourceFile[];
  readonly #asked = new Set<string>();
  readonly #calls = new Map<string, Value[]>();
  readonly #storesByName = new Map<string, Value[]>();
  readonly #annotations = new Map<string, Annotated[]>();
  readonly #signatures = new Map<SourceFile, Signatures>();
  readonly #callers = new Map<number, readonly Value[]>();
  readonly #underWay = new Set<string>();
  #byPath: ReadonlyMap<string, SourceFile> | undefined;
  #made: ReadonlySet<string> | undefined;
  #steps = 0;

  constructor(
    files: readonly SourceFile[],
    allFiles: readonly SourceFile[],
    dialect: Dialect,
    readText: Code['readText'],
  ) {
    this.files = this.#unread = files.filter((file) => !isStubFile(file));
    this.allFiles = allFiles;
    this.dialect = dialect;
    this.readText = readText;
  }

  value(file: SourceFile, row: Expression): Value {
    return new Value(this, file, row);
  }

  fileAt(path: string): SourceFile | undefined {
    this.#byPath ??= new Map(this.files.map((file) => [file.path, file]));
    return this.#byPath.get(path);
  }

  /** By the callee's last name, or by the name that it was imported from. */
  callsNamed(name: string): readonly Value[] {
    return this.#lookUp(this.#calls, name);
  }

  /** Assignments to members and to variables that are not local. */
  storesNamed(name: string): readonly Value[] {
    return this.#lookUp(this.#storesByName, name);
  }

  annotationsNamed(name: string): readonly Annotated[] {
    return this.#lookUp(this.#annotations, name);
  }

  annotationsOf({ file, annotations }: Definition): Value[] {
    return annotations.map((row) => this.value(file, row));
  }

  signatureOf(parameter: Value): Value {
    return parameter.to(
      this.#signaturesIn(parameter.file).ofParameters.get(parameter.row) ?? unknown,
    );
  }

  /** A lambda has none. */
  definitionOf({ file, row }: Value): Definition | undefined {
    return this.#signaturesIn(file).definitions.get(row);
  }

  /** The calls of a function, given its signature. */
  callersOf(signature: Value): readonly Value[] {
    const known = this.#callers.get(signature.key);
    if (known) return known;
    this.#callers.set(signature.key, []);
    const definition = this.definitionOf(signature);
    const isConstructor = definition?.kind === 'constructor';
    const names = isConstructor ? [definition.parent!.name, 'new', 'super'] : [definition?.name];
    const keys = [signature, ...this.#overriddenBy(definition)].map(({ key }) => key);
    const callers = [...new Set(this.dialect.hasDefaultExports ? [...names, itself] : names)]
      .flatMap((name) => (name === undefined ? [] : this.callsNamed(name)))
      .filter((call) => calledSignatures(call).some(({ key }) => keys.includes(key)));
    this.#callers.set(signature.key, callers);
    return callers;
  }

  /** Gives `otherwise` to a question that leads back to itself, or past the bounds on work. */
  guarded<Answer>(question: string, { key }: Value, otherwise: Answer, ask: () => Answer): Answer {
    const identity = question + key;
    if (this.#underWay.size === 0) this.#steps = 0;
    const isTooMuch = ++this.#steps > maxSteps || this.#underWay.size > maxDepth;
    if (isTooMuch || this.#underWay.has(identity)) return otherwise;
    this.#underWay.add(identity);
    const answer = ask();
    this.#underWay.delete(identity);
    return answer;
  }

  /** A call through an interface or a base class may run this method. */
  #overriddenBy(method: Definition | undefined): Value[] {
    if (method?.kind !== 'method' || !method.parent?.isType) return [];
    const arity = method.file.operandsOf(method.value).length;
    return ancestorsOf(method.parent)
      .flatMap(
        (type) => (type.kind === 'instance' && type.definition.members?.get(method.name)) || [],
      )
      .map(({ file, value }) => this.value(file, value))
      .filter(({ operands }) => operands.length === arity);
  }

  #lookUp<Item>(index: ReadonlyMap<string, Item[]>, name: string): readonly Item[] {
    if (!this.#asked.has(name)) {
      this.#asked.add(name);
      this.#unread = this.#unread.filter((file) => {
        const isNeeded = name === itself || file.spells(name);
        if (isNeeded) this.#read(file);
        return !isNeeded;
      });
    }
    return index.get(name) ?? [];
  }

  #read(file: SourceFile): void {
    this.#made ??= new Set(this.dialect.hasDefaultExports ? this.files.flatMap(madeNames) : []);
    const imported = importedNames(file, this.#made);
    const namesOf = ({ name, spelling }: Value) => {
      const isBare = file.opOf(spelling) !== Op.Member;
      const others = (isBare && imported.get(name)) || [];
      return spelling === unknown || name === 'require' ? [itself] : [name, ...others];
    };
    for (let row = 0; row < file.expressionCount; row++) {
      const op = file.opOf(row);
      if (op !== Op.Store && op !== Op.Call && op !== Op.Construct) continue;
      const value = this.value(file, row);
      if (op === Op.Store) addToGroup(this.#storesByName, value.subject.name, value);
      else for (const name of namesOf(value)) addToGroup(this.#calls, name, value);
    }
    for (const annotated of file.definitions) {
      for (const annotation of this.annotationsOf(annotated)) {
        for (const name of namesOf(annotation))
          addToGroup(this.#annotations, name, { annotation, annotated });
      }
    }
  }

  #signaturesIn(file: SourceFile): Signatures {
    let signatures = this.#signatures.get(file);
    if (signatures) return signatures;
    signatures = { ofParameters: new Map(), definitions: new Map() };
    this.#signatures.set(file, signatures);
    for (let row = 0; row < file.expressionCount; row++) {
      if (file.opOf(row) !== Op.Signature) continue;
      for (const parameter of file.operandsOf(row)) signatures.ofParameters.set(parameter, row);
    }
    for (const definition of file.definitions) {
      // A function that is declared with a type holds its signature.
      const isTyped = definition.kind === 'function' || definition.kind === 'method';
      signatures.definitions.set((isTyped && definition.held) || definition.value, definition);
    }
    return signatures;
  }
}

/** What a call made may be called in its turn, as an instance of axios is. */
function madeNames(file: SourceFile): string[] {
  return file.definitions
    .filter(({ value, held }) => file.opOf(value) === Op.Call || file.opOf(held) === Op.Call)
    .map(({ name }) => name);
}

/** The other names that a file's own stand for. `made` holds the whole repo's `madeNames`. */
function importedNames(file: SourceFile, made: ReadonlySet<string>): Map<string, string[]> {
  const names = new Map(madeNames(file).map((name) => [name, [itself]]));
  for (const { kind, name, value } of file.definitions) {
    if (kind !== 'alias') continue;
    let target = value;
    while (file.opOf(target) === Op.Alias) target = file.subjectOf(target);
    const op = file.opOf(target);
    const original = op === Op.Member ? file.nameOf(target) : itself;
    const isQualified = op === Op.Module && file.nameOf(target).endsWith(`.${name}`);
    if (original !== name && !isQualified)
      addToGroup(names, name, original === 'default' ? itself : original);
    if (made.has(original) && original !== 'default') addToGroup(names, name, itself);
  }
  return names;
}
