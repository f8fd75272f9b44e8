import type * as ast from 'oxc-parser';
import { DefinitionFlag } from '../../../facts/definition-draft.ts';
import { Space, type Expression } from '../../../facts/expression.ts';
import { isFunction, keyPosition, ownerOf, propertyName } from '../syntax/shapes.ts';
import { lowerExportAssignment } from './commonjs.ts';
import type { Context } from './context.ts';
import { inheritedFlags } from './define.ts';
import { lowerExpression } from './expressions.ts';
import { documentedType } from './jsdoc.ts';
import { assignPattern } from './patterns.ts';

const storingOperators = new Set(['=', '||=', '??=', '&&=']);

export function lowerAssignment(context: Context, node: ast.AssignmentExpression): Expression {
  const { facts } = context;
  const { left, operator } = node;
  const exported = lowerExportAssignment(context, node);
  if (exported !== undefined) return exported;

  const value = lowerExpression(context, node.right);
  if (!storingOperators.has(operator)) return lowerExpression(context, left);
  if (left.type === 'MemberExpression' && left.object.type === 'ThisExpression') {
    assignField(context, node, left, value);
  }
  const isConditional = operator !== '=';
  const stored = isConditional ? facts.union([lowerExpression(context, left), value]) : value;
  if (!isConditional) assignPattern(context, left, value);
  else if (left.type === 'Identifier') facts.assign(left.name, stored);
  return stored;
}

/** In JavaScript this is how fields are declared. In TypeScript it only tells their types. */
function assignField(
  context: Context,
  node: ast.AssignmentExpression,
  target: ast.MemberExpression,
  value: Expression,
): void {
  const { facts } = context;
  const { type, isStatic } = context.receiver;
  const name = propertyName(target);
  if (!type || name === undefined || rebinds(node.right, name)) return;
  if (!context.isJavaScript) {
    facts.findMember(type, name)?.assignments.push(value);
    return;
  }
  // A subclass that stores a plain value is most likely setting a field that it inherits.
  const isSetUp = facts.enclosing.options.kind === 'constructor';
  if (!isSetUp && type.supertypes.length > 0 && node.right.type === 'Literal') return;
  const doc = context.comments.before(node.start);
  const field = {
    kind: isFunction(node.right) ? ('method' as const) : ('field' as const),
    name,
    position: keyPosition(target.property),
    span: node,
    doc,
    flags: inheritedFlags(type) | (isStatic ? DefinitionFlag.Static : 0),
    spaces: Space.Term,
  };
  facts.assignField(type, field, documentedType(context, doc, 'type') ?? value);
}

/** `this.name = this.name.bind(this)` leaves the method what it was. */
function rebinds(value: ast.Expression, name: string): boolean {
  const bound = value.type === 'CallExpression' ? ownerOf(value.callee, 'bind') : undefined;
  return bound !== undefined && propertyName(bound) === name;
}
