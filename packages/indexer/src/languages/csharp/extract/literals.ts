import { unknown, type Expression } from '../../../facts/expression.ts';
import type { FactsBuilder } from '../../../facts/facts-builder.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { lowerExpression } from './expressions.ts';
import { identifierOf, nameOf } from './names.ts';

const suffixTypes = new Map([
  ['u', 'UInt32'],
  ['l', 'Int64'],
  ['ul', 'UInt64'],
  ['lu', 'UInt64'],
  ['f', 'Single'],
  ['m', 'Decimal'],
]);

export function lowerNumber(facts: FactsBuilder, { type, text }: SyntaxNode): Expression {
  const isInteger = type === 'integer_literal';
  const suffix = (isInteger ? /[ul]*$/i : /[fm]?$/i).exec(text)![0].toLowerCase();
  return facts.builtinInstance(suffixTypes.get(suffix) ?? (isInteger ? 'Int32' : 'Double'));
}

export function lowerString(facts: FactsBuilder, node: SyntaxNode): Expression {
  if (node.type === 'verbatim_string_literal') return facts.text(node.text.slice(2, -1));
  const parts = node.children.filter(({ type }) => /content$|^escape|^interpolation$/.test(type));
  if (node.type !== 'interpolated_string_expression') {
    return facts.text(parts.map(({ text }) => text).join(''));
  }
  return facts.concat(
    parts.map((part) =>
      part.type === 'interpolation'
        ? lowerExpression(facts, part.children[1])
        : facts.text(part.text),
    ),
  );
}

/** In `new { a.B, C = 1 }`, a member without a name takes that of its value. */
export function lowerAnonymousObject(facts: FactsBuilder, node: SyntaxNode): Expression {
  const equalSigns = node.tokens.filter(({ type }) => type === '=');
  const entries: Expression[] = [];
  let label: SyntaxNode | undefined;
  for (const [index, child] of node.children.entries()) {
    const next = node.children[index + 1];
    if (next && equalSigns[0] && equalSigns[0].start < next.start) {
      equalSigns.shift();
      label = child;
      continue;
    }
    const value = lowerExpression(facts, child);
    const name = label ?? identifierOf(child);
    entries.push(facts.named(nameOf(name), value === unknown ? value : facts.local(value)));
    label = undefined;
  }
  return facts.record(entries);
}
