import { GraphQLError } from 'graphql/error/GraphQLError.js';
import type { DefinitionNode, NameNode, SelectionSetNode } from 'graphql/language/ast.js';
import { Kind } from 'graphql/language/kinds.js';
import { parse } from 'graphql/language/parser.js';
import { graphqlId } from '../contract-ids.ts';
import type { SchemaFinding, SchemaRule } from '../rule.ts';

const rootTypes = { query: 'Query', mutation: 'Mutation', subscription: 'Subscription' };

export const rule: SchemaRule = { framework: 'graphql', read: readDocument };

/** The fields of root types that a document defines, and those that its operations select. */
export function readDocument(text: string): SchemaFinding[] {
  const definitions = parseDefinitions(text);
  const roots = new Map(Object.values(rootTypes).map((name) => [name, name]));
  for (const definition of definitions) {
    const renamed = 'operationTypes' in definition ? definition.operationTypes : undefined;
    for (const { type, operation } of renamed ?? [])
      roots.set(type.name.value, rootTypes[operation]);
  }
  return definitions.flatMap((definition) => findingsIn(definition, roots));
}

function parseDefinitions(text: string): readonly DefinitionNode[] {
  try {
    return parse(text).definitions;
  } catch (error) {
    // The parser recurses, so extreme nesting ends in a RangeError.
    if (error instanceof GraphQLError || error instanceof RangeError) return [];
    throw error;
  }
}

function findingsIn(node: DefinitionNode, roots: ReadonlyMap<string, string>): SchemaFinding[] {
  switch (node.kind) {
    case Kind.OBJECT_TYPE_DEFINITION:
    case Kind.OBJECT_TYPE_EXTENSION:
      return findings(
        'provider',
        roots.get(node.name.value),
        node.fields?.map(({ name }) => name),
      );
    case Kind.OPERATION_DEFINITION:
      return findings('consumer', rootTypes[node.operation], selected(node.selectionSet));
    case Kind.FRAGMENT_DEFINITION:
      return findings(
        'consumer',
        roots.get(node.typeCondition.name.value),
        selected(node.selectionSet),
      );
    default:
      return [];
  }
}

function selected({ selections }: SelectionSetNode): NameNode[] {
  return selections.flatMap((selection) => {
    if (selection.kind === Kind.INLINE_FRAGMENT) return selected(selection.selectionSet);
    const isOwnField = selection.kind === Kind.FIELD && !selection.name.value.startsWith('__');
    return isOwnField ? [selection.name] : [];
  });
}

function findings(
  role: SchemaFinding['role'],
  root: string | undefined,
  fields: readonly NameNode[] = [],
): SchemaFinding[] {
  if (!root) return [];
  return fields.map(({ value, loc }) => ({
    role,
    id: graphqlId(root, value),
    line: loc!.startToken.line,
  }));
}
