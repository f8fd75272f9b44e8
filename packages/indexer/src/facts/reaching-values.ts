import { unknown, type Expression } from './expression.ts';
import type { Assignment, LexicalScope, LocalVariable } from './lexical-scope.ts';

/** How many assignments are looked at in each direction, which keeps long functions linear. */
const reach = 24;

/** The values that a local variable may hold where it is read. */
export function reachingValues(
  variable: Pick<LocalVariable, 'scope' | 'assignments' | 'declaredType'>,
  scope: LexicalScope,
  time: number,
): Expression[] {
  const { assignments, declaredType } = variable;
  // Most variables are given one value, before they are read.
  const only = assignments.length === 1 ? assignments[0]! : undefined;
  if (only && only.time <= time && !only.narrowing && only.scope.isOpenAt(time)) {
    return [declaredType ?? only.value];
  }
  if (assignments.length === 0) return [declaredType ?? unknown];

  const next = firstAfter(assignments, time);
  const values: Expression[] = [];
  let dominant: Assignment | undefined;
  for (let index = next - 1; index >= 0 && !dominant; index--) {
    if (next - index > reach) return [declaredType ?? unknown, ...values];
    const assignment = assignments[index]!;
    if (assignment.scope.isOpenAt(time)) dominant = assignment;
    else if (assignment.narrowing || !flowsTo(assignment.scope, scope, time)) continue;
    values.unshift(assignment.narrowing ? assignment.value : (declaredType ?? assignment.value));
  }
  if (dominant?.narrowing) return values;
  if (declaredType !== undefined) return [declaredType];

  const end = endOfRepetition(scope, dominant?.scope ?? variable.scope);
  for (const later of assignments.slice(next, next + reach)) {
    if (later.time < end && !later.narrowing) values.push(later.value);
  }
  return values.length > 0 ? values : [unknown];
}

function firstAfter(assignments: readonly Assignment[], time: number): number {
  let low = 0;
  let high = assignments.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (assignments[middle]!.time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether control can pass from a scope that has ended to a later read. */
function flowsTo(from: LexicalScope, reader: LexicalScope, time: number): boolean {
  let outermost = from;
  for (let scope = from; !scope.isOpenAt(time); scope = scope.parent!) {
    if (scope.leaves) return false;
    outermost = scope;
  }
  if (!outermost.choice) return true;
  for (let scope: LexicalScope | undefined = reader; scope; scope = scope.parent) {
    if (scope.choice === outermost.choice) return false;
  }
  return true;
}

/** A read in a loop also sees the rest of the loop, and one in a closure sees everything later. */
function endOfRepetition(reader: LexicalScope, outer: LexicalScope): number {
  let end = 0;
  for (let scope = reader; scope !== outer && scope.parent; scope = scope.parent) {
    if (scope.kind === 'function') return Infinity;
    if (scope.kind === 'loop') end = scope.end;
  }
  return end;
}
