import { nothing, Space, unknown, type Expression } from '../../../facts/expression.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { Intrinsic } from '../vocabulary.ts';
import { lastName, nameOf, type Context } from './context.ts';
import { lowerExpression } from './expressions.ts';
import { lowerPath } from './paths.ts';

/** A reference has the type of what it refers to, since member access looks through it. */
export function lowerType(context: Context, node: SyntaxNode | undefined): Expression {
  const { facts } = context;
  switch (node?.type) {
    case 'primitive_type':
      return facts.builtinInstance(node.text);
    case 'identifier':
    case 'type_identifier':
      if (node.text === '_') return unknown;
      return node.text === 'Self' ? context.place.selfType : lowerNamed(context, node, node, []);
    case 'scoped_identifier':
    case 'scoped_type_identifier':
      return lowerNamed(context, node, node, []);
    case 'generic_type': {
      const typeArguments = lowerTypeArguments(context, node.field('type_arguments'));
      return lowerNamed(context, node, node.field('type'), typeArguments);
    }
    case 'reference_type':
      return lowerType(context, node.field('type'));
    case 'pointer_type':
      return facts.builtinInstance('pointer', [lowerType(context, node.field('type'))]);
    case 'array_type':
      lowerExpression(context, node.field('length'));
      return facts.builtinInstance('slice', [lowerType(context, node.field('element'))]);
    case 'tuple_type': {
      const parts = node.children.map((part) => lowerType(context, part));
      return parts.length === 1 && !node.hasToken(',') ? parts[0]! : facts.tuple(parts);
    }
    case 'unit_type':
      return facts.tuple([]);
    case 'never_type':
      return nothing;
    case 'function_type':
      return lowerFunctionType(context, node);
    case 'abstract_type':
    case 'dynamic_type':
    case 'bounded_type':
      return facts.intersection(lowerBounds(context, node));
    case 'bracketed_type':
      return lowerType(context, node.children[0]);
    case 'qualified_type':
      lowerBounds(context, node.field('alias'));
      return lowerType(context, node.field('type'));
    default:
      return unknown;
  }
}

export function lowerTypeArguments(context: Context, list: SyntaxNode | undefined): Expression[] {
  return (list?.children ?? [])
    .filter(({ type }) => type !== 'lifetime' && type !== 'type_binding' && type !== 'trait_bounds')
    .map((node) => lowerType(context, node));
}

/** The traits that a list of bounds, an `impl Trait` or a `dyn Trait` names. */
export function lowerBounds(
  context: Context,
  node: SyntaxNode | undefined,
  use: 'type' | 'extends' = 'type',
): Expression[] {
  if (!node) return [];
  switch (node.type) {
    case 'lifetime':
    case 'removed_trait_bound':
    case 'type_parameters':
    case 'use_bounds':
      return [];
    case 'trait_bounds':
    case 'bounded_type':
    case 'abstract_type':
    case 'dynamic_type':
    case 'higher_ranked_trait_bound':
      return node.children.flatMap((child) => lowerBounds(context, child, use));
    case 'function_type':
    case 'reference_type':
    case 'tuple_type':
      return [lowerType(context, node)];
    default:
      return [lowerTrait(context, node, use, [])];
  }
}

export function lowerTrait(
  context: Context,
  node: SyntaxNode,
  use: 'type' | 'extends' | 'implements',
  associated: readonly Expression[],
): Expression {
  const { facts } = context;
  const list = node.field('type_arguments');
  const trait = facts.use(lowerPath(context, list ? node.field('type') : node, Space.Type), use);
  const bound = (list?.children ?? [])
    .filter(({ type }) => type === 'type_binding')
    .map((binding) =>
      facts.named(binding.field('name')?.text ?? '', lowerType(context, binding.field('type'))),
    );
  const typeArguments = lowerTypeArguments(context, list);
  return facts.intrinsic(Intrinsic.Trait, [trait, ...typeArguments, ...bound, ...associated]);
}

/** Declares the type parameters of an item, with their bounds and those of its `where` clause. */
export function declareGenerics(context: Context, item: SyntaxNode): Expression[] {
  const { facts } = context;
  const variables: Expression[] = [];
  const bounded: [subject: SyntaxNode | undefined, bounds: SyntaxNode | undefined][] = [];
  for (const parameter of item.field('type_parameters')?.children ?? []) {
    const name = parameter.field('name');
    if (!name || parameter.type === 'lifetime_parameter') continue;
    const defaultType = lowerType(context, parameter.field('default_type'));
    variables.push(facts.typeParameter(nameOf(name), defaultType));
    if (parameter.type === 'const_parameter') facts.declare(nameOf(name), { spaces: Space.Value });
    else bounded.push([name, parameter.field('bounds')]);
  }
  for (const predicate of item.child('where_clause')?.children ?? []) {
    lowerType(context, predicate.field('left'));
    bounded.push([predicate.field('left'), predicate.field('bounds')]);
  }
  for (const [subject, bounds] of bounded) {
    for (const bound of lowerBounds(context, bounds)) facts.bound(subject?.text ?? '', bound);
  }
  return variables;
}

function lowerNamed(
  context: Context,
  node: SyntaxNode,
  path: SyntaxNode | undefined,
  typeArguments: readonly Expression[],
): Expression {
  const { facts } = context;
  const type = facts.instance(lowerPath(context, path, Space.Type), typeArguments);
  const isResult = typeArguments.length > 0 && lastName(node).text.endsWith('Result');
  return isResult ? facts.intrinsic(Intrinsic.Result, [type]) : type;
}

function lowerFunctionType(context: Context, node: SyntaxNode): Expression {
  const { facts } = context;
  return facts.signature(() => {
    for (const parameter of node.field('parameters')?.children ?? []) {
      const type = parameter.type === 'parameter' ? parameter.field('type') : parameter;
      facts.parameter('', { type: lowerType(context, type) });
    }
    facts.resultType(lowerType(context, node.field('return_type')));
  });
}
