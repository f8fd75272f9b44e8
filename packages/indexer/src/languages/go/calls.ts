import { Op, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import type { Context } from './context.ts';
import { lowerAll, lowerExpression, withDeclaredType } from './expressions.ts';
import { elementMember } from './library.ts';
import { lowerType, lowerTypes } from './types.ts';

export function lowerCall(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  const target = node.children[0]!;
  const values = node.field('arguments')?.children ?? [];
  if (allocates(context, target) && isTypeNode(values[0])) {
    lowerAll(context, values.slice(1));
    return lowerType(context, values[0]);
  }
  const typeArguments = node.field('type_arguments')?.children;
  let callee: Expression;
  if (typeArguments) callee = lowerSubscript(context, target, typeArguments);
  else if (target.type === 'index_expression')
    callee = lowerSubscript(context, target.children[0]!, target.children.slice(1));
  else callee = lowerExpression(context, target);
  const operands = lowerAll(context, values);
  return facts.opOf(callee) === Op.Static ? facts.subjectOf(callee) : facts.call(callee, operands);
}

/** The grammar also takes `F[T](x)` and `handlers[key](x)` for conversions. */
export function lowerConversion(context: Context, node: SyntaxNode): Expression {
  const type = node.children[0]!;
  const operand = () => lowerExpression(context, node.field('operand'));
  if (type.type !== 'generic_type')
    return withDeclaredType(context, lowerType(context, type), operand());
  const subscripts = type.field('type_arguments')?.children ?? [];
  return context.facts.call(lowerSubscript(context, type.children[0]!, subscripts), [operand()]);
}

function allocates({ locals }: Context, callee: SyntaxNode): boolean {
  const name = callee.type === 'identifier' && callee.end - callee.start <= 4 ? callee.text : '';
  return (name === 'make' || name === 'new') && !locals.has(name);
}

function isTypeNode(node: SyntaxNode | undefined): boolean {
  return node?.type === 'type_identifier' || node?.type.endsWith('_type') === true;
}

/** A callee with brackets is a generic function if what is in them could be types. */
function lowerSubscript(
  context: Context,
  subject: SyntaxNode,
  subscripts: readonly SyntaxNode[],
): Expression {
  const { facts } = context;
  const callee = lowerExpression(context, subject);
  if ([subject, ...subscripts].every((node) => isTypeShaped(context, node)))
    return facts.specialize(callee, lowerTypes(context, subscripts));
  lowerAll(context, subscripts);
  return facts.member(callee, elementMember);
}

function isTypeShaped(context: Context, node: SyntaxNode | undefined): boolean {
  switch (node?.type) {
    case 'identifier':
    case 'type_identifier':
    case 'package_identifier':
      return !context.locals.has(node.text);
    case 'selector_expression':
    case 'qualified_type':
      return node.children[0]!.children.length === 0 && isTypeShaped(context, node.children[0]);
    case 'unary_expression':
      return node.hasToken('*') && isTypeShaped(context, node.children[0]);
    case 'type_elem':
      return isTypeShaped(context, node.children[0]);
    default:
      return isTypeNode(node);
  }
}
