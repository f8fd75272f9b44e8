import { nothing, unknown, type Expression } from '../../../facts/expression.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { leftSpine } from '../../operators.ts';
import { Intrinsic } from '../vocabulary.ts';
import { call, callableReference, infixCall, nameUse, navigation, protocolCall } from './calls.ts';
import { objectLiteral, visitClass, visitTypeAlias } from './classes.ts';
import { nameOf, type Context } from './context.ts';
import { ifValue, lastValueOf, tryValue, visitFor, visitReturn } from './control-flow.ts';
import { visitWhile, whenValue } from './control-flow.ts';
import { lambda, signatureOf, visitFunction } from './functions.ts';
import { keywordValue, numberValue, stringValue } from './literals.ts';
import { annotationOf } from './modifiers.ts';
import { visitProperty } from './properties.ts';
import { assume, narrowed, visitTypeTest } from './smart-casts.ts';
import { declaredType, isType, typeOf } from './types.ts';

type Visitor = (context: Context, node: SyntaxNode) => Expression | void;

const operatorNames: Readonly<Record<string, string>> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'div',
  '%': 'rem',
};

/** Visits an expression, statement or declaration. */
export function valueOf(context: Context, node: SyntaxNode | undefined): Expression {
  if (!node) return unknown;
  return visitorOf(node)(context, node) ?? nothing;
}

function visitorOf(node: SyntaxNode): Visitor {
  switch (node.type) {
    case 'identifier':
      return identifier;
    case 'call_expression':
      return call;
    case 'navigation_expression':
      return path;
    case 'infix_expression':
      return infixCall;
    case 'callable_reference':
      return callableReference;
    case 'this_expression':
      return thisValue;
    case 'super_expression':
      return superValue;
    case 'string_literal':
    case 'multiline_string_literal':
      return stringValue;
    case 'number_literal':
    case 'float_literal':
      return numberValue;
    case 'character_literal':
      return ({ facts }) => facts.builtinInstance('Character');
    case 'binary_expression':
      return binary;
    case 'is_expression':
    case 'in_expression':
      return test;
    case 'as_expression':
      return conversion;
    case 'index_expression':
    case 'range_expression':
      return indexOrRange;
    case 'collection_literal':
      return (context) => context.facts.tuple(valuesOf(context, node));
    case 'spread_expression':
      return (context) => context.facts.spread(valueOf(context, node.children[0]));
    case 'assignment':
      return assignment;
    case 'lambda_literal':
      return lambda;
    case 'anonymous_function':
      return (context) => signatureOf(context, node, '');
    case 'object_literal':
      return objectLiteral;
    case 'annotation':
      return annotationOf;
    case 'parenthesized_expression':
    case 'unary_expression':
    case 'annotated_expression':
    case 'labeled_expression':
      return (context) => lastValueOf(context, node.children);
    default:
      return statementVisitorOf(node);
  }
}

function statementVisitorOf(node: SyntaxNode): Visitor {
  switch (node.type) {
    case 'block':
      return (context) => context.block(() => lastValueOf(context, node.children));
    case 'if_expression':
      return ifValue;
    case 'when_expression':
      return whenValue;
    case 'try_expression':
      return tryValue;
    case 'for_statement':
      return visitFor;
    case 'while_statement':
    case 'do_while_statement':
      return visitWhile;
    case 'return_expression':
      return visitReturn;
    case 'throw_expression':
      return (context) => void valuesOf(context, node);
    case 'property_declaration':
      return visitProperty;
    case 'function_declaration':
      return visitFunction;
    case 'class_declaration':
    case 'object_declaration':
    case 'companion_object':
      return visitClass;
    case 'type_alias':
      return visitTypeAlias;
    default:
      return isType(node) ? typeOf : unmodelled;
  }
}

function unmodelled(context: Context, node: SyntaxNode): Expression {
  valuesOf(context, node);
  return unknown;
}

function valuesOf(context: Context, node: SyntaxNode): Expression[] {
  return node.children.map((child) => valueOf(context, child));
}

function identifier(context: Context, node: SyntaxNode): Expression {
  return (
    keywordValue(context, node.text) ?? narrowed(context, node, nameUse(context, nameOf(node)))
  );
}

function path(context: Context, node: SyntaxNode): Expression {
  return narrowed(context, node, navigation(context, node));
}

function thisValue(context: Context, node: SyntaxNode): Expression {
  const { facts, around } = context;
  const label = node.children[0]?.text;
  if (label === undefined) return facts.intrinsic(Intrinsic.This, [around.receiverTuple]);
  const labelled = around.receivers.find((receiver) => receiver.label === label);
  return narrowed(context, node, labelled?.value ?? unknown);
}

function superValue(context: Context, node: SyntaxNode): Expression {
  const { type } = context.around;
  return declaredType(context, node) ?? (type ? context.facts.super(type) : unknown);
}

function binary(context: Context, node: SyntaxNode): Expression {
  const { first, links } = leftSpine(node);
  return links.reduce((value, link) => operation(context, value, link), valueOf(context, first));
}

function operation(context: Context, left: Expression, node: SyntaxNode): Expression {
  const { facts } = context;
  const operator = node.field('operator')?.type ?? '';
  const right = context.scoped(() => {
    if (operator === '&&' || operator === '||')
      assume(context, node.field('left'), operator === '&&');
    return valueOf(context, node.field('right'));
  });
  if (operator === '?:') return facts.union([left, right]);
  const name = operatorNames[operator];
  if (!name) return facts.builtinInstance('Boolean');
  return facts.isText(left)
    ? facts.concat([left, right])
    : protocolCall(context, left, name, [right]);
}

function test(context: Context, node: SyntaxNode): Expression {
  if (node.type === 'is_expression') visitTypeTest(context, node);
  else valuesOf(context, node);
  return context.facts.builtinInstance('Boolean');
}

/** What follows an unsafe cast runs only if it held. */
function conversion(context: Context, node: SyntaxNode): Expression {
  const type = visitTypeTest(context, node);
  if (node.hasToken('as')) assume(context, node, true);
  return type;
}

function indexOrRange(context: Context, node: SyntaxNode): Expression {
  const [subject = unknown, ...values] = valuesOf(context, node);
  return protocolCall(
    context,
    subject,
    node.type === 'index_expression' ? 'get' : 'rangeTo',
    values,
  );
}

function assignment(context: Context, node: SyntaxNode): void {
  const left = node.field('left');
  const value = valueOf(context, node.field('right'));
  if (left?.type === 'identifier') context.forgetCast(left.text);
  const { facts } = context;
  const target = valueOf(context, left);
  facts.expect(value, target);
  const isLocal = left?.type === 'identifier' && facts.isDeclared(left.text);
  const stored = node.hasToken('=') ? value : facts.concat([target, value]);
  facts.store(isLocal ? facts.name(left.text) : target, stored);
}
