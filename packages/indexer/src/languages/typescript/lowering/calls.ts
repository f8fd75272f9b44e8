import type * as ast from 'oxc-parser';
import { unknown, type Expression } from '../../../facts/expression.ts';
import { isNamed } from '../syntax/shapes.ts';
import type { Context } from './context.ts';
import { lowerEach, lowerExpression, lowerMember } from './expressions.ts';
import { lowerRequire } from './imports.ts';
import { lowerObject } from './objects.ts';
import { lowerTypeArguments } from './types.ts';

export function lowerCall(context: Context, node: ast.CallExpression): Expression {
  const { facts } = context;
  if (node.callee.type === 'Super') {
    const superclass = context.receiver.superclass ?? unknown;
    const callee = facts.mention('super', node.callee.start, superclass);
    return facts.construct(callee, lowerArguments(context, node));
  }
  return (
    lowerRequire(context, node) ??
    facts.call(lowerCallee(context, node.callee, node.typeArguments), lowerArguments(context, node))
  );
}

export function lowerNew(context: Context, node: ast.NewExpression): Expression {
  const callee = lowerCallee(context, node.callee, node.typeArguments);
  return context.facts.construct(callee, lowerArguments(context, node));
}

export function lowerTaggedTemplate(
  context: Context,
  { tag, typeArguments, quasi }: ast.TaggedTemplateExpression,
): Expression {
  const callee = lowerCallee(context, tag, typeArguments);
  return context.facts.call(callee, [unknown, ...lowerEach(context, quasi.expressions)]);
}

function lowerCallee(
  context: Context,
  node: ast.Expression,
  typeArguments: ast.TSTypeParameterInstantiation | null | undefined,
): Expression {
  const { facts } = context;
  const callee =
    node.type === 'MemberExpression' ? lowerMember(context, node) : lowerExpression(context, node);
  return facts.specialize(callee, lowerTypeArguments(context, typeArguments));
}

function lowerArguments(context: Context, node: ast.CallExpression | ast.NewExpression) {
  const { callee } = node;
  const keepsObject = callee.type === 'MemberExpression' && isNamed(callee.object, 'Object');
  const isPassedOn = !keepsObject && context.functionDepth > 0;
  return node.arguments.map((argument) =>
    argument.type === 'ObjectExpression'
      ? lowerObject(context, argument, { isPassedOn })
      : lowerExpression(context, argument),
  );
}
