import { Op, unknown, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import { lowerCall, lowerConversion } from './calls.ts';
import { lowerCompositeLiteral } from './composite-literals.ts';
import { stringValue, type Context } from './context.ts';
import { elementMember } from './library.ts';
import { lowerSignature } from './signatures.ts';
import { visitStatement } from './statements.ts';
import { lowerType } from './types.ts';

const comparisons = new Set(['==', '!=', '<', '<=', '>', '>=', '&&', '||']);

/** Takes any node. One that is not an expression is visited for the sites in it. */
export function lowerExpression(context: Context, node: SyntaxNode | undefined): Expression {
  if (!node) return unknown;
  const { facts } = context;
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'package_identifier': {
      const { text } = node;
      return text === '_' ? unknown : facts.name(text, node.start);
    }
    case 'selector_expression':
    case 'qualified_type': {
      const { children } = node;
      const name = children.at(-1)!;
      return facts.member(lowerExpression(context, children[0]), name.text, name.start);
    }
    case 'call_expression':
      return lowerCall(context, node);
    case 'type_conversion_expression':
      return lowerConversion(context, node);
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return facts.text(stringValue(node));
    case 'int_literal':
    case 'rune_literal':
    case 'nil':
      return unknown;
    case 'composite_literal':
      return lowerCompositeLiteral(context, node);
    case 'func_literal':
      return lowerSignature(context, node);
    case 'parenthesized_expression':
    case 'literal_element':
    case 'type_elem':
      return lowerAll(context, node.children)[0] ?? unknown;
    case 'unary_expression': {
      const operand = lowerExpression(context, node.children[0]);
      return node.hasToken('<-') ? facts.member(operand, elementMember) : operand;
    }
    case 'binary_expression':
      return lowerOperations(context, node);
    case 'index_expression':
      return facts.member(lowerAll(context, node.children)[0]!, elementMember);
    case 'slice_expression':
      return lowerAll(context, node.children)[0]!;
    case 'variadic_argument':
      return facts.spread(lowerExpression(context, node.children[0]));
    case 'type_assertion_expression':
      lowerExpression(context, node.field('operand'));
      return lowerType(context, node.field('type'));
    default:
      if (node.type.endsWith('_type')) return facts.static(lowerType(context, node));
      visitStatement(context, node);
      return unknown;
  }
}

export function lowerAll(context: Context, nodes: readonly SyntaxNode[]): Expression[] {
  return nodes.map((node) => lowerExpression(context, node));
}

/** What variable number `index` of `count` gets, from as many values or from one that has several. */
export function resultAt(
  { facts }: Context,
  values: readonly Expression[],
  index: number,
  count: number,
): Expression {
  const [only = unknown] = values;
  if (values.length !== 1 || count === 1) return values[index] ?? unknown;
  // A trail, like the `value, ok` forms, goes on from the first result.
  return facts.index(only, index, index === 0 ? only : unknown);
}

/** A value of a declared type. A string keeps its text, as the argument of a conversion. */
export function withDeclaredType(
  context: Context,
  type: Expression,
  value: Expression,
): Expression {
  return isString(context, value) ? construct(context, type, [value]) : type;
}

/** Makes a value from parts. No function runs, so the type's name is not a call. */
export function construct(
  { facts }: Context,
  type: Expression,
  parts: readonly Expression[],
): Expression {
  if (parts.length === 0 || facts.opOf(type) !== Op.Instance) return type;
  const value = facts.construct(type, parts);
  facts.use(type, 'type');
  return value;
}

function isString({ facts }: Context, value: Expression): boolean {
  const op = facts.opOf(value);
  return op === Op.Text || op === Op.Concat;
}

/** Generated code joins thousands of operands, so the left spine is walked without recursion. */
function lowerOperations(context: Context, node: SyntaxNode): Expression {
  const spine: SyntaxNode[] = [];
  let leftmost: SyntaxNode | undefined = node;
  for (; leftmost?.type === 'binary_expression'; leftmost = leftmost.children[0])
    spine.push(leftmost);
  let value = lowerExpression(context, leftmost);
  for (const operation of spine.reverse()) {
    const right = lowerExpression(context, operation.field('right'));
    value = operate(context, operation.field('operator')?.type ?? '', value, right);
  }
  return value;
}

function operate(
  context: Context,
  operator: string,
  left: Expression,
  right: Expression,
): Expression {
  const { facts } = context;
  if (comparisons.has(operator)) return unknown;
  if (isString(context, left) || isString(context, right)) return facts.concat([left, right]);
  if (right === unknown || operator === '<<' || operator === '>>') return left;
  return left === unknown ? right : facts.intrinsic(operator, [left, right]);
}
