import type { Rule, RuleEntry } from './rule.ts';

/** Loads one of the rules of a module that holds several. */
export function ruleIn<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Rule>>,
  name: Name,
): RuleEntry['load'] {
  return async () => ({ rule: (await load())[name] });
}
