import { unknown, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import { declareLocal, type Context } from './context.ts';
import { defineFunction, defineMethod, defineTypes, defineValues } from './declarations.ts';
import { lowerAll, lowerExpression, resultAt } from './expressions.ts';
import { elementMember, keyMember } from './library.ts';
import { lowerTypes } from './types.ts';

export function visitStatement(context: Context, node: SyntaxNode): void {
  switch (node.type) {
    case 'block':
    case 'if_statement':
    case 'for_statement':
    case 'expression_switch_statement':
    case 'expression_case':
    case 'default_case':
    case 'communication_case':
      return context.facts.block(() => visitChildren(context, node));
    case 'type_switch_statement':
      return context.facts.block(() => visitTypeSwitch(context, node));
    case 'short_var_declaration':
    case 'receive_statement':
      return visitBinding(context, node);
    case 'range_clause':
      return visitRange(context, node);
    case 'var_declaration':
    case 'const_declaration':
      return defineValues(context, node);
    case 'type_declaration':
      return defineTypes(context, node);
    case 'function_declaration':
      return defineFunction(context, node);
    case 'method_declaration':
      return defineMethod(context, node);
    default:
      return visitChildren(context, node);
  }
}

function visitChildren(context: Context, node: SyntaxNode): void {
  for (const child of node.children) lowerExpression(context, child);
}

function visitBinding(context: Context, node: SyntaxNode): void {
  const right = node.field('right');
  if (!right) return;
  const values = lowerAll(context, right.type === 'expression_list' ? right.children : [right]);
  bindLeft(context, node, (index, count) => resultAt(context, values, index, count));
}

function visitRange(context: Context, node: SyntaxNode): void {
  const range = lowerExpression(context, node.field('right'));
  bindLeft(context, node, (index) =>
    context.facts.member(range, index === 0 ? keyMember : elementMember),
  );
}

function bindLeft(
  context: Context,
  node: SyntaxNode,
  typeAt: (index: number, count: number) => Expression,
): void {
  const names = node.field('left')?.children ?? [];
  const declares = node.hasToken(':=');
  names.forEach((name, index) => {
    if (!declares) lowerExpression(context, name);
    else if (name.text !== '_') declareLocal(context, name.text, typeAt(index, names.length));
  });
}

/** The variable has the type of its case if that names just one, and else the type it came with. */
function visitTypeSwitch(context: Context, node: SyntaxNode): void {
  const name = node.field('alias')?.text ?? '_';
  let subject = unknown;
  for (const child of node.children) {
    if (child.fieldName === 'value') subject = lowerExpression(context, child);
    else if (child.type === 'type_case' || child.type === 'default_case') {
      const named = child.fields('type');
      const types = lowerTypes(
        context,
        named.filter(({ text }) => text !== 'nil'),
      );
      context.facts.block(() => {
        declareLocal(context, name, (named.length === 1 ? types[0] : undefined) ?? subject);
        lowerAll(context, child.children.slice(named.length));
      });
    } else if (child.fieldName !== 'alias') lowerExpression(context, child);
  }
}
