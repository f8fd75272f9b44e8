import { DefinitionFlag, type DefinitionDraft } from '../../facts/definition-draft.ts';
import { Space, unknown, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import { describe, type Context } from './context.ts';
import { lowerExpression } from './expressions.ts';
import { channelType, mapType, sliceType } from './library.ts';
import { declareTypeParameters, lowerSignature } from './signatures.ts';

/**
 * A value of the type that a node spells. A pointer is the same as what it points to. Type
 * arguments of a call are parsed as expressions, so those shapes are taken too.
 */
export function lowerType(context: Context, node: SyntaxNode | undefined): Expression {
  if (!node) return unknown;
  const { facts } = context;
  const part = (field: string) => lowerType(context, node.field(field));
  switch (node.type) {
    case 'type_identifier':
    case 'identifier':
    case 'qualified_type':
    case 'selector_expression':
      return facts.instance(lowerTypeName(context, node));
    case 'generic_type': {
      const named = lowerTypeName(context, node.children[0]!);
      const typeArguments = node.field('type_arguments')?.children ?? [];
      return facts.instance(named, lowerTypes(context, typeArguments));
    }
    case 'pointer_type':
    case 'negated_type':
    case 'parenthesized_type':
    case 'unary_expression':
      return lowerType(context, node.children[0]);
    case 'type_elem':
    case 'type_constraint': {
      const options = lowerTypes(context, node.children);
      return options.length === 1 ? options[0]! : facts.builtinInstance('any');
    }
    case 'array_type':
    case 'slice_type':
    case 'implicit_length_array_type':
      lowerExpression(context, node.field('length'));
      return facts.builtinInstance(sliceType, [part('element')]);
    case 'map_type':
      return facts.builtinInstance(mapType, [part('key'), part('value')]);
    case 'channel_type':
      return facts.builtinInstance(channelType, [part('value')]);
    case 'function_type':
      return lowerSignature(context, node);
    case 'struct_type':
    case 'interface_type':
      return lowerAnonymousType(context, node);
    default:
      for (const child of node.children) lowerExpression(context, child);
      return unknown;
  }
}

export function lowerTypes(context: Context, nodes: readonly SyntaxNode[]): Expression[] {
  return nodes.map((node) => lowerType(context, node));
}

function lowerTypeName({ facts }: Context, node: SyntaxNode): Expression {
  const [qualifier, name] = node.children;
  if (!qualifier || !name) return facts.name(node.text, node.start, Space.Type);
  const imported = facts.name(qualifier.text, undefined, Space.Type);
  return facts.member(imported, name.text, name.start, Space.Type);
}

export function defineType(context: Context, spec: SyntaxNode, span: SyntaxNode): void {
  const { facts } = context;
  const name = spec.field('name');
  const type = spec.field('type');
  if (!name || !type) return;
  const kind = kindOf(type);
  const definition = facts.define(describe(kind, name, span));
  facts.enter(definition, () => {
    declareTypeParameters(context, spec.field('type_parameters'));
    if (kind !== 'type') addMembers(context, definition, type);
    else if (spec.type === 'type_alias') definition.value = lowerType(context, type);
    else definition.supertypes.push(lowerType(context, type));
  });
}

function kindOf({ type }: SyntaxNode): 'struct' | 'interface' | 'type' {
  return type === 'struct_type' ? 'struct' : type === 'interface_type' ? 'interface' : 'type';
}

function membersOf(type: SyntaxNode): readonly SyntaxNode[] {
  return type.type === 'struct_type' ? (type.children[0]?.children ?? []) : type.children;
}

function lowerAnonymousType(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  if (membersOf(node).length === 0) return facts.builtinInstance('any');
  const definition = facts.define({
    kind: kindOf(node),
    name: '',
    position: node.start,
    span: node,
    flags: DefinitionFlag.Hidden | DefinitionFlag.Detached,
  });
  facts.enter(definition, () => addMembers(context, definition, node));
  return facts.instance(facts.definition(definition));
}

function addMembers(context: Context, owner: DefinitionDraft, type: SyntaxNode): void {
  for (const member of membersOf(type)) {
    if (member.type === 'field_declaration') addFields(context, owner, member);
    else if (member.type === 'method_elem') addAbstractMethod(context, member);
    else if (member.type === 'type_elem') embed(context, owner, member);
  }
}

function embed(context: Context, owner: DefinitionDraft, node: SyntaxNode): Expression {
  const type = context.facts.use(lowerType(context, node), 'extends');
  owner.supertypes.push(type);
  return type;
}

function addFields(context: Context, owner: DefinitionDraft, node: SyntaxNode): void {
  const { facts } = context;
  const type = node.field('type');
  if (!type) return;
  const names = node.fields('name');
  const fields = (names.length > 0 ? names : [embeddedName(type)])
    .filter(({ text }) => text !== '_')
    .map((name) => facts.define({ ...describe('field', name, node), spaces: Space.Term }));
  const value =
    names.length === 0
      ? embed(context, owner, type)
      : facts.attribute(fields[0] ?? owner, () => lowerType(context, type));
  for (const field of fields) field.value = value;
}

function embeddedName(type: SyntaxNode): SyntaxNode {
  const named = type.field('type') ?? type;
  return named.field('name') ?? named;
}

function addAbstractMethod(context: Context, node: SyntaxNode): void {
  const { facts } = context;
  const name = node.field('name');
  if (!name) return;
  const method = facts.define({
    ...describe('method', name, node),
    header: node,
    spaces: Space.Term,
  });
  method.flags |= DefinitionFlag.Abstract;
  method.value = facts.enter(method, () => lowerSignature(context, node));
}
