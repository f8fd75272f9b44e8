import { Space, unknown, type Expression } from '../../../facts/expression.ts';
import type { FactsBuilder } from '../../../facts/facts-builder.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { lowerExpression } from './expressions.ts';
import { elementOf } from './functions.ts';
import { lowerName, lowerType, nameOf } from './names.ts';
import { declaredOr } from './statements.ts';

export function isPattern({ type }: SyntaxNode): boolean {
  return type.endsWith('_pattern') || type === 'discard';
}

/** Declares one variable, or those that a value is deconstructed into. */
export function bindVariables(
  facts: FactsBuilder,
  node: SyntaxNode | undefined,
  value: Expression,
): void {
  switch (node?.type) {
    case 'identifier':
      return facts.declare(nameOf(node), { type: value, spaces: Space.Term });
    case 'declaration_expression':
    case 'declaration_pattern':
    case 'var_pattern': {
      const type = declaredOr(node, lowerType(facts, node.field('type')), value);
      return bindVariables(facts, node.children.at(-1), type);
    }
    case 'tuple_pattern':
    case 'parenthesized_variable_designation':
      return node.children.forEach((part, index) =>
        bindVariables(facts, part, itemOf(facts, value, index)),
      );
    case 'tuple_expression':
      return node.children.forEach(({ children }, index) => {
        const part = children.at(-1);
        const declares =
          part?.type === 'declaration_expression' || part?.type === 'tuple_expression';
        if (declares) bindVariables(facts, part, itemOf(facts, value, index));
        else lowerExpression(facts, part);
      });
    default:
  }
}

export function bindPattern(
  facts: FactsBuilder,
  node: SyntaxNode | undefined,
  value: Expression,
): void {
  if (!node) return;
  switch (node.type) {
    case 'declaration_pattern':
    case 'var_pattern':
      return bindVariables(facts, node, value);
    case 'type_pattern':
      lowerType(facts, node.children[0]);
      return;
    case 'recursive_pattern':
      return bindRecursive(facts, node, value);
    case 'list_pattern':
      for (const part of node.children) {
        if (part.type === 'identifier') bindVariables(facts, part, value);
        else bindPattern(facts, part, elementOf(facts, value));
      }
      return;
    case 'tuple_expression':
      return bindVariables(facts, node, value);
    default:
      if (!isPattern(node)) lowerExpression(facts, node);
      else for (const part of node.children) bindPattern(facts, part, value);
  }
}

/** `Type(first, second) { Property: pattern } name`, of which every part is optional. */
function bindRecursive(facts: FactsBuilder, node: SyntaxNode, value: Expression): void {
  const subject = declaredOr(node, lowerType(facts, node.field('type')), value);
  node.child('positional_pattern_clause')?.children.forEach(({ children }, index) => {
    bindPattern(facts, children.at(-1), itemOf(facts, subject, index));
  });
  for (const { children } of node.child('property_pattern_clause')?.children ?? []) {
    const property =
      children.length > 1 ? lowerPropertyPath(facts, children[0]!, subject) : unknown;
    bindPattern(facts, children.at(-1), property);
  }
  bindVariables(facts, node.field('name'), subject);
}

function lowerPropertyPath(facts: FactsBuilder, node: SyntaxNode, subject: Expression): Expression {
  const inner = node.field('expression');
  const owner = inner ? lowerPropertyPath(facts, inner, subject) : subject;
  return lowerName(facts, node.field('name') ?? node, Space.Value, owner);
}

function itemOf(facts: FactsBuilder, tuple: Expression, index: number): Expression {
  return facts.member(tuple, `Item${index + 1}`);
}
