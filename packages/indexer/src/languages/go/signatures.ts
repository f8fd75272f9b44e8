import { nothing, Space, type Expression } from '../../facts/expression.ts';
import type { SyntaxNode } from '../../syntax/syntax-node.ts';
import { declareLocal, type Context } from './context.ts';
import { lowerExpression } from './expressions.ts';
import { sliceType } from './library.ts';
import { lowerType } from './types.ts';

/** Takes a function, a method, a function literal or a function type, and visits any body. */
export function lowerSignature(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  return facts.signature(() => {
    declareTypeParameters(context, node.field('type_parameters'));
    for (const group of node.field('parameters')?.children ?? []) addParameters(context, group);
    facts.resultType(lowerResult(context, node.field('result')));
    lowerExpression(context, node.field('body'));
  });
}

export function declareTypeParameters(context: Context, list: SyntaxNode | undefined): void {
  if (!list) return;
  // A constraint may name a parameter that comes after it.
  for (const group of list.children) {
    for (const name of group.fields('name')) declareTypeParameter(context, name.text);
  }
  for (const group of list.children) {
    const constraint = lowerType(context, group.field('type'));
    for (const name of group.fields('name')) context.facts.bound(name.text, constraint);
  }
}

export function declareTypeParameter({ facts }: Context, name: string): Expression {
  const variable = facts.typeParameter(name);
  // A conversion looks its type up as it would a function.
  facts.declare(name, { type: facts.static(variable), spaces: Space.Term });
  return variable;
}

function addParameters(context: Context, group: SyntaxNode): void {
  const { facts } = context;
  const type = lowerType(context, group.field('type'));
  const rest = group.type === 'variadic_parameter_declaration';
  for (const name of namesOf(group)) {
    facts.parameter(name, { type, rest, spaces: Space.Term });
    if (rest) declareLocal(context, name, facts.builtinInstance(sliceType, [type]));
    else context.locals.add(name);
  }
}

function lowerResult(context: Context, result: SyntaxNode | undefined): Expression {
  if (!result) return nothing;
  if (result.type !== 'parameter_list') return lowerType(context, result);
  const types = result.children.flatMap((group) => {
    const type = lowerType(context, group.field('type'));
    return namesOf(group).map((name) => {
      if (name !== '') declareLocal(context, name, type);
      return type;
    });
  });
  return types.length > 1 ? context.facts.tuple(types) : (types[0] ?? nothing);
}

function namesOf(group: SyntaxNode): string[] {
  const names = group.fields('name');
  return names.length > 0 ? names.map(({ text }) => text) : [''];
}
