import { unknown, type Expression } from './expression.ts';
import type { Assignment, LexicalScope, LocalVariable } from './lexical-scope.ts';
import { reachingValues } from './reaching-values.ts';

/** Records an assignment. `infers` says whether the variable's type may be taken from it. */
export function noteWrite(variable: LocalVariable, assignment: Assignment, infers: boolean): void {
  const { declaredType, initial = declaredType, visibleFrom: time, scope } = variable;
  if (!assignment.narrowing && (!infers || declaredType !== undefined)) {
    variable.writes ??=
      initial === undefined
        ? variable.assignments.filter(({ narrowing }) => !narrowing)
        : [{ time, scope, value: initial, narrowing: false }];
  }
  if (!assignment.narrowing) variable.writes?.push(assignment);
  if (infers) variable.assignments.push(assignment);
}

/** What a variable may hold where it is read, unless its type there says the same. */
export function heldValues(
  { writes, initial, scope: home }: LocalVariable,
  scope: LexicalScope,
  time: number,
): Expression[] | undefined {
  if (!writes) return initial === undefined || initial === unknown ? undefined : [initial];
  return reachingValues({ scope: home, assignments: writes, declaredType: undefined }, scope, time);
}
