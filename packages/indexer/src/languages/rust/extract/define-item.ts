import { DefinitionFlag } from '../../../facts/definition-draft.ts';
import type { DefinitionDraft, DefinitionKind } from '../../../facts/definition-draft.ts';
import type { Space } from '../../../facts/expression.ts';
import type { SyntaxNode } from '../../../syntax/syntax-node.ts';
import { docOf, lowerAnnotations, type Item } from './attributes.ts';
import { conditionsOf } from './conditions.ts';
import { nameOf, type Context } from './context.ts';

interface ItemOptions {
  readonly flags?: DefinitionFlag;
  readonly name?: SyntaxNode;
  readonly parent?: DefinitionDraft;
}

/** Defines an item with its visibility, doc comment, conditions and attributes. */
export function defineItem(
  context: Context,
  item: Item,
  kind: DefinitionKind,
  spaces: Space,
  { flags = DefinitionFlag.None, name = item.node.field('name'), parent }: ItemOptions = {},
): DefinitionDraft | undefined {
  if (!name) return undefined;
  const { facts } = context;
  const { node, attributes } = item;
  const definition = facts.define({
    kind,
    name: nameOf(name),
    position: context.positionOf(name),
    span: context.span((attributes[0] ?? node).start, node.end),
    header: context.span(node.start, kind === 'macro' ? name.end : headerEnd(node)),
    doc: docOf(item),
    flags: flags | visibilityOf(node, facts.enclosing, flags),
    spaces,
    parent,
  });
  definition.annotations.push(...conditionsOf(context, attributes));
  if (attributes.length > 0) {
    definition.annotations.push(
      ...facts.attribute(definition, () => lowerAnnotations(context, item)),
    );
  }
  return definition;
}

function headerEnd(node: SyntaxNode): number {
  const body = node.field('body');
  return body && body.type !== 'ordered_field_declaration_list' ? body.start : node.end;
}

/** Variants and the members of traits and their impls have no visibility of their own. */
function visibilityOf(node: SyntaxNode, parent: DefinitionDraft, flags: DefinitionFlag): number {
  const visibility = node.child('visibility_modifier')?.text;
  if (visibility) return visibility === 'pub' ? DefinitionFlag.Exported : 0;
  const { kind } = parent.options;
  if (kind === 'trait' || kind === 'enum' || kind === 'constant' || kind === 'extension') {
    return parent.flags & DefinitionFlag.Exported;
  }
  return flags & DefinitionFlag.Exported ? 0 : DefinitionFlag.Unlisted;
}
