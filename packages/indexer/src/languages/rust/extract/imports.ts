import { DefinitionFlag, type DefinitionDraft } from '../../../facts/definition-draft.ts';
import { Space, unknown, WildcardFlag, type Expression } from '../../../facts/expression.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { Condition, Intrinsic, Specifier, unnamedImport } from '../vocabulary.ts';
import {
  conditionalPaths,
  conditionsOf,
  findAttribute,
  lowerAnnotations,
  type Item,
} from './attributes.ts';
import { lastName, nameOf, stringValue, type Context } from './context.ts';
import { defineItem } from './define-item.ts';
import { visitStatements } from './items.ts';
import { lowerPath } from './paths.ts';

/** The part of a `use` path that stands before a group. */
interface Prefix {
  readonly value: Expression;
  readonly first: string;
  readonly last: SyntaxNode;
}

export function visitModuleBody(context: Context, body: SyntaxNode): void {
  const { facts } = context;
  context.within({ module: facts.enclosing, lateGlobs: [], conditions: [], wrapper: '' }, () => {
    visitStatements(context, body.children);
    for (const [source, flags] of context.place.lateGlobs) facts.wildcard(source, flags);
    facts.wildcard(facts.module(Specifier.Externs), WildcardFlag.Inward);
  });
}

export function visitModule(context: Context, item: Item): void {
  const { facts } = context;
  const name = item.node.field('name');
  const body = item.node.field('body');
  if (!name) return;
  if (body) {
    const module = defineItem(context, item, 'module', Space.Type);
    if (module) facts.enter(module, () => visitModuleBody(context, body));
    return;
  }
  const others: Expression[] = [];
  for (const { condition, path } of conditionalPaths(context, item)) {
    others.push(condition);
    context.within({ conditions: [...context.place.conditions, condition] }, () =>
      importModule(context, item, name, Specifier.Path + path),
    );
  }
  const path = findAttribute(item, 'path')?.field('value');
  const specifier = path ? Specifier.Path + stringValue(path) : Specifier.Child + nameOf(name);
  const otherwise = others.length > 0 ? [facts.intrinsic(Condition.Not, others)] : [];
  context.within({ conditions: [...context.place.conditions, ...otherwise] }, () =>
    importModule(context, item, name, specifier),
  );
}

export function visitExternCrate(context: Context, item: Item): void {
  const name = item.node.field('name');
  if (!name) return;
  const specifier = name.text === 'self' ? 'crate' : Specifier.Crate + nameOf(name);
  importModule(context, item, item.node.field('alias') ?? name, specifier);
}

export function visitUse(context: Context, item: Item): void {
  visitTree(context, item, item.node.field('argument'), undefined);
}

function importModule(context: Context, item: Item, name: SyntaxNode, specifier: string): void {
  const { facts } = context;
  const module = facts.module(specifier);
  facts.use(facts.mention(nameOf(name), context.positionOf(name), module), 'import');
  const alias = defineAlias(context, item, nameOf(name), module, Space.Type);
  alias?.annotations.push(...lowerAnnotations(context, item));
}

function visitTree(
  context: Context,
  item: Item,
  node: SyntaxNode | undefined,
  prefix: Prefix | undefined,
): void {
  switch (node?.type) {
    case undefined:
      return;
    case 'use_list':
      for (const child of node.children) visitTree(context, item, child, prefix);
      return;
    case 'scoped_use_list':
      return visitTree(
        context,
        item,
        node.field('list'),
        extend(context, prefix, node.field('path')),
      );
    case 'use_wildcard':
      return importGlob(context, item, extend(context, prefix, node.children[0]));
    case 'use_as_clause':
      return importName(context, item, prefix, node.field('path'), node.field('alias'));
    default:
      return importName(context, item, prefix, node, undefined);
  }
}

function extend(
  context: Context,
  prefix: Prefix | undefined,
  path: SyntaxNode | undefined,
  space = Space.Type,
): Prefix | undefined {
  if (!path || (prefix && path.type === 'self')) return prefix;
  const last = lastName(path);
  if (!prefix) {
    return { value: lowerPath(context, path, space), first: path.text.split('::', 1)[0]!, last };
  }
  const owner = extend(context, prefix, path.field('path'))!;
  return { value: context.member(owner.value, last, space), first: prefix.first, last };
}

function importName(
  context: Context,
  item: Item,
  prefix: Prefix | undefined,
  path: SyntaxNode | undefined,
  rename: SyntaxNode | undefined,
): void {
  const { facts } = context;
  const target = extend(context, prefix, path, Space.Any);
  if (!target) return;
  const value = facts.use(target.value, 'import');
  const name = nameOf(rename ?? target.last);
  if (rename || facts.isLocal) keepInScope(context, item, target);
  if (name === unnamedImport) return;
  const isSelf = path?.type === 'self';
  if (name !== target.first) {
    defineAlias(context, item, name, value, isSelf ? Space.Type : Space.Any);
    return;
  }
  // `use anyhow::anyhow` must not hide the crate that its own path starts with.
  if (!isSelf) defineAlias(context, item, name, value, Space.Term | Space.Macro);
  if (!prefix && path === target.last && item.node.child('visibility_modifier')) {
    defineAlias(context, item, name, facts.module(Specifier.Crate + name), Space.Type);
  }
}

/** A trait's methods can be called wherever it is imported, under whatever name. */
function keepInScope(context: Context, item: Item, { value, last }: Prefix): void {
  if (!/^\p{Lu}/u.test(last.text)) return;
  defineAlias(context, item, unnamedImport, value, Space.Type, context.place.module);
}

function defineAlias(
  context: Context,
  { node, attributes }: Item,
  name: string,
  value: Expression,
  spaces: Space,
  parent?: DefinitionDraft,
): DefinitionDraft | undefined {
  if (context.facts.isLocal && !parent) {
    context.facts.declare(name, { value, spaces, alias: true, hoist: 'block' });
    return undefined;
  }
  const visibility = node.child('visibility_modifier')?.text;
  const flags =
    (visibility === 'pub' && !parent ? DefinitionFlag.Exported : DefinitionFlag.Private) |
    (visibility ? 0 : DefinitionFlag.Unlisted);
  const span = context.span(node.start, node.end);
  const options = { name, value, spaces, flags, span, position: span.start, parent };
  const alias = context.facts.define({ kind: 'alias', ...options });
  alias.annotations.push(...conditionsOf(context, attributes));
  return alias;
}

/** Globs that are built come first, then the others and those of an enclosing module. */
function importGlob(context: Context, item: Item, source: Prefix | undefined): void {
  if (!source || source.value === unknown) return;
  const { facts } = context;
  const value = facts.use(source.value, 'import');
  const isPublic = item.node.child('visibility_modifier') !== undefined;
  const flags = WildcardFlag.Inward | (isPublic ? WildcardFlag.Outward : 0);
  const conditions = conditionsOf(context, item.attributes);
  const isEnclosing = source.last.type === 'super' || source.last.type === 'crate';
  if (facts.isLocal || (conditions.length === 0 && !isEnclosing)) {
    return facts.wildcard(value, flags);
  }
  context.place.lateGlobs.push([value, flags]);
  if (!isEnclosing) facts.wildcard(facts.intrinsic(Intrinsic.Gated, [value, ...conditions]), flags);
}
