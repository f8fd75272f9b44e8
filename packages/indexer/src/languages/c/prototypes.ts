import { addToGroup } from '@gortex/core-graph';
import { DefinitionFlag } from '../../facts/definition-draft.ts';
import type { Definition } from '../../resolver/definition.ts';
import type { SourceFile } from '../../resolver/source-file.ts';
import { isTestFile } from '../light/file-finder.ts';
import type { IncludeGraph } from '../light/include-graph.ts';
import { bodyMark, prototypeMark } from './linkage.ts';

/** Pairs each prototype or `extern` variable with the definitions that a linker could give it. */
export function findBodies(
  files: readonly SourceFile[],
  includes: IncludeGraph,
): Map<Definition, Definition[]> {
  const prototypes = new Map<string, Definition[]>();
  const bodies = new Map<string, Definition[]>();
  for (const { definitions } of files) {
    for (const definition of definitions) {
      const mark = markOf(definition);
      if (mark === prototypeMark || mark === bodyMark)
        addToGroup(mark === bodyMark ? bodies : prototypes, groupOf(definition), definition);
    }
  }
  const pairs = new Map<Definition, Definition[]>();
  for (const [group, declared] of prototypes) {
    const candidates = bodies.get(group) ?? [];
    const isOverloaded = new Set(declared.map(parametersOf)).size > 1;
    for (const prototype of declared) {
      const found = choose(
        prototype,
        candidates.filter((body) => canDefine(body, prototype)),
        isOverloaded,
        includes,
      );
      if (found.length > 0) pairs.set(prototype, found);
    }
  }
  return pairs;
}

function choose(
  prototype: Definition,
  candidates: Definition[],
  isOverloaded: boolean,
  includes: IncludeGraph,
): Definition[] {
  const parameters = parametersOf(prototype);
  const exact = candidates.filter((body) => parametersOf(body) === parameters);
  // A type may be spelled in two ways, but only the spelling tells overloads apart.
  const fitting =
    exact.length > 0 || isOverloaded
      ? exact
      : candidates.filter((body) => arityOf(body) === arityOf(prototype));
  const preferences = [
    ({ file }: Definition) => file === prototype.file,
    ({ file }: Definition) => includes.reachedFrom(file).has(prototype.file),
    ({ file }: Definition) => !isTestFile(file),
  ];
  return preferences.reduce((remaining, isPreferred) => {
    const preferred = remaining.length > 1 ? remaining.filter(isPreferred) : remaining;
    return preferred.length > 0 ? preferred : remaining;
  }, fitting);
}

function canDefine(body: Definition, prototype: Definition): boolean {
  if (body.file !== prototype.file) {
    if (!body.has(DefinitionFlag.Exported) || !prototype.has(DefinitionFlag.Exported)) return false;
    if (isTestFile(body.file) && !isTestFile(prototype.file)) return false;
  }
  // After `using namespace a`, `B::c` defines `a::B::c`.
  const path = pathOf(prototype);
  return body.parent!.kind === 'extension' ? path.endsWith(pathOf(body)) : path === pathOf(body);
}

function pathOf({ parent, name }: Definition): string {
  return parent ? `${pathOf(parent)}.${name}` : '';
}

/** The last two names of the path. */
function groupOf({ parent, name }: Definition): string {
  const owner = parent?.parent ? parent.name : '';
  return `${owner.slice(owner.lastIndexOf('.') + 1)}.${name}`;
}

function markOf({ file, annotations: [mark] }: Definition): string | undefined {
  return mark === undefined ? undefined : file.nameOf(mark);
}

/** The `parameterKey` of a function, and for anything else nothing. */
export function parametersOf({ file, annotations: [mark] }: Definition): string {
  return mark === undefined ? '' : file.nameOf(file.subjectOf(mark));
}

function arityOf(definition: Definition): number {
  return parametersOf(definition).split(',').length;
}
