import { nothing, Op, Space, unknown, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import { listing } from '../listing.ts';
import { booleanOperators, leftSpine } from '../operators.ts';
import { constructorCall, creation, fieldAccess, invocation, methodReference } from './access.ts';
import type { Context } from './context.ts';
import { visitParameter } from './members.ts';
import { annotationOf } from './modifiers.ts';
import { declare, switchValue, visitPattern, visitStatement } from './statements.ts';
import { typeOf, withDimensions } from './types.ts';

const shiftOperators = new Set(['<<', '>>', '>>>']);

/** Visits an expression or statement. */
export function valueOf(context: Context, node: SyntaxNode | undefined): Expression {
  if (!node) return unknown;
  const { facts } = context;
  switch (node.type) {
    case 'identifier':
      return facts.name(node.text, node.start);
    case 'method_invocation':
      return invocation(context, node);
    case 'field_access':
      return fieldAccess(context, node, Space.Value);
    case 'object_creation_expression':
      return creation(context, node);
    case 'explicit_constructor_invocation':
      return constructorCall(context, node);
    case 'method_reference':
      return methodReference(context, node);
    case 'this':
      return facts.self(context.types.at(-1) ?? facts.file);
    case 'super':
      return facts.super(context.types.at(-1) ?? facts.file);
    case 'parenthesized_expression':
    case 'update_expression':
      return valueOf(context, node.children[0]);
    case 'binary_expression':
      return binary(context, node);
    case 'unary_expression':
      return unary(context, node);
    case 'assignment_expression':
      return assignment(context, node);
    case 'ternary_expression':
      return facts.union(valuesOf(context, node).slice(1));
    case 'cast_expression':
      return cast(context, node);
    case 'instanceof_expression':
      return typeTest(context, node);
    case 'lambda_expression':
      return lambda(context, node);
    case 'switch_expression':
      return switchValue(context, node);
    case 'array_access': {
      const array = valueOf(context, node.field('array'));
      valueOf(context, node.field('index'));
      return elementOf(context, array);
    }
    case 'array_creation_expression':
      return arrayCreation(context, node);
    case 'element_value_array_initializer':
      return facts.tuple(valuesOf(context, node));
    case 'class_literal':
      return facts.builtinInstance('Class', [typeOf(context, node.children[0])]);
    case 'annotation':
    case 'marker_annotation':
      return annotationOf(context, node);
    default: {
      const value = literal(context, node);
      if (value === undefined) visitStatement(context, node);
      return value ?? unknown;
    }
  }
}

export function argumentsOf(context: Context, call: SyntaxNode): Expression[] {
  const list = call.field('arguments');
  return list ? valuesOf(context, list) : [];
}

function valuesOf(context: Context, { children }: SyntaxNode): Expression[] {
  return children.map((child) => valueOf(context, child));
}

/** Visits a value of a declared type, from which lambdas in it take their parameters' types. */
export function initializerOf(
  context: Context,
  node: SyntaxNode | undefined,
  type: Expression,
): Expression {
  if (node?.type === 'array_initializer') {
    const element = elementOf(context, type);
    const elements = node.children.map((child) => initializerOf(context, child, element));
    return listing(context.facts, type, elements);
  }
  const value = valueOf(context, node);
  context.facts.expect(value, type);
  return value;
}

/** Whether a string variable starts as text, which says all that its type does and more. */
export function isText({ facts }: Context, value: Expression, declaration: SyntaxNode): boolean {
  return facts.isText(value) && declaration.field('type')?.text === 'String';
}

function literal({ facts }: Context, node: SyntaxNode): Expression | undefined {
  switch (node.type) {
    case 'string_literal':
      return facts.text(node.children.map(({ text }) => text).join(''));
    case 'null_literal':
      return nothing;
    case 'true':
    case 'false':
      return facts.builtinInstance('$boolean');
    case 'character_literal':
      return facts.builtinInstance('$char');
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return facts.builtinInstance(/l$/i.test(node.text) ? '$long' : '$int');
    case 'decimal_floating_point_literal':
    case 'hex_floating_point_literal':
      return facts.builtinInstance(/f$/i.test(node.text) ? '$float' : '$double');
    default:
      return undefined;
  }
}

function binary(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  const { first, links } = leftSpine(node);
  let operands = [valueOf(context, first)];
  let isSum = true;
  for (const link of links) {
    const operator = link.field('operator')?.type ?? '';
    const right = valueOf(context, link.field('right'));
    isSum &&= operator === '+';
    if (booleanOperators.has(operator)) operands = [facts.builtinInstance('$boolean')];
    else if (!shiftOperators.has(operator)) operands.push(right);
  }
  if (booleanOperators.has(node.field('operator')?.type ?? '')) return operands[0]!;
  const hasText = operands.some((operand) => facts.opOf(operand) === Op.Text);
  return hasText ? facts.concat(operands) : facts.intrinsic(isSum ? '+' : '*', operands);
}

function cast(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  const type = facts.intersection(node.fields('type').map((each) => typeOf(context, each)));
  return facts.typed(type, initializerOf(context, node.field('value'), type));
}

function unary(context: Context, node: SyntaxNode): Expression {
  const operand = valueOf(context, node.field('operand'));
  if (node.field('operator')?.type === '!') return context.facts.builtinInstance('$boolean');
  return context.facts.intrinsic('-', [operand]);
}

function assignment(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  const left = node.field('left');
  const target = valueOf(context, left);
  const right = initializerOf(context, node.field('right'), target);
  const value = node.hasToken('=') ? right : facts.concat([target, right]);
  // Only strings are declared by their value, so only theirs is a type that this can change.
  if (left?.type === 'identifier' && facts.isDeclared(left.text))
    facts.assign(left.text, facts.typed(facts.builtinInstance('String'), value));
  else facts.store(target, value);
  return target;
}

function typeTest(context: Context, node: SyntaxNode): Expression {
  const subject = valueOf(context, node.field('left'));
  const pattern = node.field('pattern');
  if (pattern) visitPattern(context, pattern, subject);
  else declare(context, node.field('name'), typeOf(context, node.field('right')));
  return context.facts.builtinInstance('$boolean');
}

function lambda(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  const list = node.field('parameters');
  const body = node.field('body');
  return facts.signature(() => {
    for (const parameter of list?.type === 'identifier' ? [list] : (list?.children ?? [])) {
      if (parameter.type !== 'identifier') visitParameter(context, parameter);
      else facts.parameter(parameter.text, { spaces: Space.Value });
    }
    const value = valueOf(context, body);
    if (body?.type !== 'block') facts.returns(value);
  });
}

function arrayCreation(context: Context, node: SyntaxNode): Expression {
  const type = withDimensions(context, typeOf(context, node.field('type')), node);
  for (const size of node.fields('dimensions')) valueOf(context, size);
  return initializerOf(context, node.field('value'), type) || type;
}

function elementOf({ facts }: Context, array: Expression): Expression {
  return facts.member(array, 'element');
}
