import { unknown, type Expression } from '../../../facts/expression.ts';
import type { FactsBuilder } from '../../../facts/facts-builder.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { lowerExpression } from './expressions.ts';
import { elementOf } from './functions.ts';
import { lowerType } from './names.ts';
import { bindVariables } from './patterns.ts';
import { declaredOr } from './statements.ts';

/** `from x in xs … select y` */
export function lowerQuery(facts: FactsBuilder, node: SyntaxNode): Expression {
  return facts.block(() => {
    let result = unknown;
    for (const clause of node.children) result = lowerClause(facts, clause, result);
    return facts.builtinInstance('IQueryable', [result]);
  });
}

/** Returns the type of the query's elements so far. */
function lowerClause(facts: FactsBuilder, clause: SyntaxNode, result: Expression): Expression {
  const parts = clause.children.filter(({ fieldName }) => fieldName !== 'type');
  switch (clause.type) {
    case 'from_clause':
    case 'join_clause': {
      const [name, source, ...rest] = parts;
      const type = lowerType(facts, clause.field('type'));
      const element = declaredOr(clause, type, elementOf(facts, lowerExpression(facts, source)));
      bindVariables(facts, name, element);
      for (const part of rest) {
        if (part.type !== 'join_into_clause') lowerExpression(facts, part);
        else
          bindVariables(facts, part.children[0], facts.builtinInstance('IEnumerable', [element]));
      }
      return result;
    }
    case 'let_clause':
      bindVariables(facts, parts[0], lowerExpression(facts, parts[1]));
      return result;
    case 'identifier':
      bindVariables(facts, clause, result);
      return result;
    default: {
      const values = parts.map((part) => lowerExpression(facts, part));
      if (clause.type === 'group_clause')
        return facts.builtinInstance('IGrouping', values.reverse());
      return clause.type === 'select_clause' ? (values[0] ?? unknown) : result;
    }
  }
}
