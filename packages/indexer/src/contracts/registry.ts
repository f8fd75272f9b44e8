import { rules as typescript } from '../languages/typescript/contracts/index.ts';
import type { RuleSet, SchemaEntry } from './rule.ts';

/** By language name. A set is only a table: its rules are loaded when a repo needs them. */
export const ruleSets: Readonly<Record<string, RuleSet>> = {
  typescript,
  javascript: typescript,
  vue: typescript,
  svelte: typescript,
};

export const schemaRules: readonly SchemaEntry[] = [];
