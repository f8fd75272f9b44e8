import { GortexError } from '@gortex/core-graph';
import { keysPerFile } from '@gortex/core-graph/store/writer';
import type { Span } from '../facts/definition-draft.ts';
import { extractFile } from '../facts/extract-file.ts';
import { readLibrary } from '../pipeline/stored-libraries.ts';
import type { Definition } from '../resolver/definition.ts';
import { symbolRows } from '../resolver/graph/symbols.ts';
import { linkRepo } from '../resolver/link-repo.ts';
import type { SourceFile } from '../resolver/source-file.ts';
import type { Analyses } from './messages.ts';

const valueKinds = new Set(['variable', 'constant', 'field']);

/** Looks in the text as it is now, so that no offset of the index is applied to a changed file. */
export async function locateDeclaration({
  path,
  text,
  qualifiedName,
}: Analyses['locateDeclaration'][0]): Promise<Span> {
  const files = [{ id: 1, path, facts: await extractFile(path, text) }];
  const [file] = (await linkRepo({ files, readText: () => undefined, library: readLibrary })).files;
  const definition = findDefinition(file, qualifiedName);
  const { start, end } = definition;
  const sharer = file!.definitions.find(
    (other) =>
      other.parent === definition.parent &&
      (other.start === start || isChained(other, definition)) &&
      other.position !== definition.position &&
      other.kind !== 'alias',
  );
  if (!sharer) return { start, end };
  throw new GortexError(
    'refused',
    `${qualifiedName} shares its declaration with ${sharer.name}; change it with edit_file`,
  );
}

/** As in `a = b = 0`, where one declaration holds the other. */
function isChained(one: Definition, other: Definition): boolean {
  const areValues = [one, other].every(({ kind }) => valueKinds.has(kind));
  return areValues && one.end === other.end;
}

export function findDefinition(file: SourceFile | undefined, qualifiedName: string): Definition {
  const row = file && symbolRows(file).find((each) => each.qualifiedName === qualifiedName);
  if (row) return file.definitions[row.key % keysPerFile]!;
  throw new GortexError(
    'conflict',
    `${qualifiedName} is no longer declared in its file; look it up again`,
  );
}
