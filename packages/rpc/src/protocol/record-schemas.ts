import {
  bindingStates,
  contractRoles,
  gapReasons,
  repoStates,
  siteKinds,
  symbolKinds,
} from '@gortex/core-graph';
import * as z from 'zod';
import { maxFrontierItems } from './limits.ts';

// Decoding already gives each scalar its type. What it leaves open, and these schemas close, is a
// missing message and a word outside the vocabulary.
export const text = z.string();
export const texts = z.array(text);
export const count = z.number();
export const flag = z.boolean();

export const frontierList = <Item extends z.ZodType>(item: Item) =>
  z.array(item).max(maxFrontierItems);

const role = z.enum(contractRoles);
const packages = z.array(z.object({ name: text, version: text }));

export const repo = z.object({
  repoId: text.min(1),
  checkoutId: text.min(1),
  name: text.min(1),
  daemon: text,
  workspace: text,
  commit: text,
  branch: text,
  onDefaultBranch: flag,
  dirty: flag,
  committedMs: count,
  mirror: flag,
  ref: text,
  staleSinceMs: count,
  generation: text,
  state: z.enum(repoStates),
  fileCount: count,
  symbolCount: count,
  provides: packages,
  consumes: packages,
  contracts: z.array(z.object({ id: text, role, count })),
  route: texts,
});

const located = z.object({ repoId: text, path: text, repo: text, daemon: text });

const summary = located.extend({
  qualifiedName: text,
  name: text,
  kind: z.enum(symbolKinds),
  language: text,
  line: count,
  column: count,
});

export const symbol = summary.extend({
  startLine: count,
  endLine: count,
  signature: text,
  doc: text,
  exported: flag,
  score: count,
  sortKey: text,
});

export const excerpt = located.extend({
  startLine: count,
  lines: texts,
  lineCount: count,
  language: text,
  stale: flag,
  hash: text,
});

export const textMatch = located.extend({ line: count, text, enclosing: text, sortKey: text });

export const site = z.object({
  source: summary,
  kind: z.enum(siteKinds),
  name: text,
  line: count,
  column: count,
  depth: count,
  sortKey: text,
});

export const edge = site.extend({ target: summary, dispatch: flag, contract: text });

export const contractKey = z.object({ repoId: text, id: text, role, contract: text });

export const contract = z.object({
  contract: text,
  role,
  framework: text,
  source: summary,
  line: count,
  column: count,
  sortKey: text,
});

export const contractVisit = z.object({ id: text, symbol: summary, depth: count, dispatch: flag });

export const contractLink = z.object({
  repoId: text,
  id: text,
  contract: text,
  target: summary,
  depth: count,
  dispatch: flag,
});

export const trail = z.object({ package: text, steps: texts });

const gap = z.object({ reason: z.enum(gapReasons), peer: text, repos: texts, detail: text });

export const binding = z.object({
  trail,
  state: z.enum(bindingStates),
  symbols: z.array(summary),
  rest: z.array(trail),
  gaps: z.array(gap),
});

export const frontier = z.object({
  visits: frontierList(
    z.object({ symbol: summary, depth: count, dispatch: flag, callsOnly: flag, aliases: texts }),
  ),
  trails: frontierList(z.object({ trail, depth: count, dispatch: flag })),
  bindings: frontierList(binding),
});

export const coverage = z.object({
  gaps: z.array(gap),
  notes: texts,
  sources: z.array(
    z.object({ repoId: text, repo: text, daemon: text, commit: text, branch: text, dirty: flag }),
  ),
});
