import { DefinitionFlag } from '../../facts/definition-draft.ts';
import { Space, unknown, WildcardFlag, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import { declareLocal, describe, stringValue, type Context } from './context.ts';
import { lowerExpression, resultAt, withDeclaredType } from './expressions.ts';
import { fileScopeSpecifier, type HeaderKey } from './file-header.ts';
import { declareTypeParameter, lowerSignature } from './signatures.ts';
import { defineType, lowerType } from './types.ts';

export function extractFile(context: Context, root: SyntaxNode, text: string): void {
  const { facts } = context;
  facts.wildcard(facts.module(fileScopeSpecifier), WildcardFlag.Inward);
  for (const node of root.children) {
    context.locals.clear();
    if (node.type === 'package_clause') readPackageClause(context, node, text);
    else if (node.type === 'import_declaration')
      for (const spec of specsOf(node)) defineImport(context, spec);
    else lowerExpression(context, node);
  }
}

function addHeader({ facts }: Context, key: HeaderKey, value: string): void {
  facts.file.annotations.push(facts.named(key, facts.text(value)));
}

function readPackageClause(context: Context, clause: SyntaxNode, text: string): void {
  addHeader(context, 'package', clause.children[0]?.text ?? '');
  const preamble = text.slice(0, clause.start);
  const constraint = /^\/\/go:build (.*)|^\/\/ \+build (ignore)\s*$/m.exec(preamble);
  if (constraint) addHeader(context, 'build', constraint[1] ?? constraint[2]!);
}

function specsOf(declaration: SyntaxNode): readonly SyntaxNode[] {
  const { children } = declaration;
  return children[0]?.type.endsWith('_spec_list') ? children[0].children : children;
}

function defineImport(context: Context, spec: SyntaxNode): void {
  const { facts } = context;
  const literal = spec.field('path');
  const path = literal && stringValue(literal);
  if (!path) return;
  const value = facts.module(path);
  facts.use(facts.mention(path, literal.start + 1, value), 'import');
  const name = spec.field('name');
  addHeader(context, !name ? 'import' : name.type === 'dot' ? 'dot import' : 'named import', path);
  if (name?.type !== 'package_identifier') return;
  facts.define({ ...describe('alias', name, spec), flags: DefinitionFlag.Internal, value });
}

export function defineFunction(context: Context, node: SyntaxNode): void {
  const name = node.field('name');
  if (!name) return;
  const { facts } = context;
  const receiver = node.field('receiver')?.children[0];
  const definition = facts.define({
    ...describe(receiver ? 'method' : 'function', name, node),
    header: { start: node.start, end: node.field('body')?.start ?? node.end },
  });
  definition.value = facts.enter(definition, () => {
    if (receiver) {
      const type = lowerType(context, receiver.field('type'));
      declareLocal(context, receiver.field('name')?.text ?? '_', type);
    }
    return lowerSignature(context, node);
  });
}

/** A method is the one member of a block that extends its receiver's type. */
export function defineMethod(context: Context, node: SyntaxNode): void {
  const { facts } = context;
  let type = node.field('receiver')?.children[0]?.field('type');
  while (type?.type === 'pointer_type' || type?.type === 'parenthesized_type')
    type = type.children[0];
  const name = type?.field('type') ?? type;
  if (!type || !name) return defineFunction(context, node);
  const block = facts.define({
    kind: 'extension',
    name: name.text,
    position: name.start,
    span: node,
    flags: DefinitionFlag.Hidden,
  });
  const named = facts.name(name.text, undefined, Space.Type);
  const parameters = type.field('type_arguments')?.children ?? [];
  facts.enter(block, () => {
    const variables = parameters.map(({ text }, index) => {
      const variable = declareTypeParameter(context, text);
      facts.bound(text, facts.index(facts.intrinsic('constraints', [named]), index, unknown));
      return variable;
    });
    block.owner = facts.instance(named, variables);
    defineFunction(context, node);
  });
}

export function defineTypes(context: Context, declaration: SyntaxNode): void {
  for (const spec of declaration.children) defineType(context, spec, spanOf(spec, declaration));
}

/** A declaration of one thing starts at its keyword, which is also where its comment is. */
function spanOf(spec: SyntaxNode, declaration: SyntaxNode): SyntaxNode {
  return spec.parent === declaration && !declaration.hasToken('(') ? declaration : spec;
}

/** Handles `var` and `const`, at the top level and inside functions. */
export function defineValues(context: Context, declaration: SyntaxNode): void {
  const { facts } = context;
  const kind = declaration.type === 'const_declaration' ? 'constant' : 'variable';
  let previous: Expression[] = [];
  for (const spec of specsOf(declaration)) {
    const names = spec.fields('name');
    const definitions = (facts.isLocal ? [] : names).map((name) =>
      name.text === '_' ? undefined : facts.define(describe(kind, name, spanOf(spec, declaration))),
    );
    // A constant with neither type nor value repeats the one above it.
    const repeats = spec.children.length === names.length;
    const lower = () => (repeats ? previous : valuesOf(context, spec, names.length));
    const values = definitions[0] ? facts.attribute(definitions[0], lower) : lower();
    names.forEach((name, index) => {
      const definition = definitions[index];
      if (definition) definition.value = values[index] ?? unknown;
      else declareLocal(context, name.text, values[index] ?? unknown);
    });
    previous = values;
  }
}

function valuesOf(context: Context, spec: SyntaxNode, count: number): Expression[] {
  const typeNode = spec.field('type');
  const type = lowerType(context, typeNode);
  const values = (spec.field('value')?.children ?? []).map((node) =>
    lowerExpression(context, node),
  );
  return Array.from({ length: count }, (_, index) => {
    const value = resultAt(context, values, index, count);
    return typeNode ? withDeclaredType(context, type, value) : value;
  });
}
