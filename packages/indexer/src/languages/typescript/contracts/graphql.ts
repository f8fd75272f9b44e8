import { readDocument } from '../../../contracts/graphql/read-document.ts';
import { callsFrom, type Code, type Finding, type Rule } from '../../../contracts/shapes/index.ts';
import { lineAt } from '../../../facts/line-index.ts';
import type { Definition } from '../../../resolver/definition.ts';

const tagOrigin =
  /^(graphql(-tag|-request)?|gql\.tada|(react-)?relay(-runtime)?|urql|apollo-[\w-]+|@(apollo|urql)\/[\w-]+)\b/;
const templateAfterName = /[\w$]+\s*(?:[(=]\s*)?(?:\/\*[^*]*\*\/\s*)?`((?:[^`\\]|\\.)*)`/sy;
const interpolation = /\$\{[^}]*\}/g;

/** Documents in templates. The facts keep no long strings, so those are read from the source. */
export const rule: Rule = {
  framework: 'graphql',
  *scan(code) {
    for (const call of callsFrom(code, tagOrigin, '() gql graphql buildSchema')) {
      const { file, spelling } = call;
      if (spelling) yield* readTemplate(code, file.sourceOf(spelling), file.positionOf(spelling));
    }
    // Apollo Server and Yoga take a schema as a plain string, which by custom has this name.
    for (const file of code.files) {
      for (const typeDefs of file.root.members?.get('typeDefs') ?? []) {
        yield* readTemplate(code, typeDefs, typeDefs.position);
      }
    }
  },
};

function readTemplate(code: Code, holder: Definition, position: number): Finding[] {
  const { path, lineStarts } = holder.file;
  templateAfterName.lastIndex = position;
  const template = templateAfterName.exec(code.readText(path) ?? '')?.[1];
  if (template === undefined) return [];
  const firstLine = lineAt(lineStarts, templateAfterName.lastIndex - template.length - 1);
  const document = template.replace(interpolation, (part) => part.replace(/[^\n]/g, ''));
  return readDocument(document).map(({ role, id, line }) => ({
    role,
    ids: [id],
    handler: holder,
    line: firstLine + line - 1,
  }));
}
