import {
  type AnswerOf,
  defaultJoin,
  directions,
  everywhere,
  maxPageSize,
  maxWalkDepth,
  type ReaderMethod,
  type RequestOf,
  siteKinds,
  symbolKinds,
} from '@gortex/core-graph';
import * as z from 'zod';
import * as insight from './insight-schemas.ts';
import { maxTextLength } from './limits.ts';
import * as records from './record-schemas.ts';
import { count, flag, frontierList, text, texts } from './record-schemas.ts';

const shortText = text.max(maxTextLength);
const batch = <Item extends z.ZodType>(item: Item) => z.array(item).max(maxPageSize);

/** Decoding gives null for a message that the caller left out. */
const omissible = <Value>(schema: z.ZodType<Value>, fallback: Value) =>
  schema.nullable().transform((value) => value ?? fallback);

const scope = z.object({
  repos: batch(shortText).readonly(),
  workspace: shortText,
  local: flag,
  ownCheckout: shortText,
  excluded: batch(shortText).readonly(),
});

const join = z.object({
  acrossDaemons: flag,
  contested: frontierList(shortText).readonly(),
  exposed: frontierList(shortText).readonly(),
  gates: frontierList(
    z.object({ repoId: shortText, packages: texts.readonly(), own: texts.readonly() }),
  ).readonly(),
  links: frontierList(records.contractLink).readonly(),
});

const ranges = batch(
  z.object({ repoId: shortText, path: shortText, startLine: count, endLine: count }),
);

const scoped = z.object({ scope: omissible(scope, everywhere) });
const joined = { join: omissible(join, defaultJoin) };
const paged = scoped.extend({ limit: count.max(maxPageSize), after: shortText });
const followedKinds = batch(z.enum(siteKinds));

const answer = z.object({ coverage: records.coverage });
const page = <Row extends z.ZodType>(row: Row) =>
  answer.extend({ rows: batch(row), total: count, more: flag });
const symbolPage = page(records.symbol);

export interface MethodSchemas<Method extends ReaderMethod> {
  readonly request: z.ZodType<RequestOf<Method>>;
  readonly answer: z.ZodType<AnswerOf<Method>>;
}

/**
 * Messages have the fields of the reader's records, so nothing is converted, only checked. The
 * compiler holds these schemas to the records, and a test holds them to the .proto files.
 */
export const messageSchemas: { readonly [Method in ReaderMethod]: MethodSchemas<Method> } = {
  catalog: {
    request: scoped,
    answer: answer.extend({ repos: z.array(records.repo) }),
  },
  searchSymbols: {
    request: paged.extend({
      query: shortText,
      kinds: batch(z.enum(symbolKinds)),
      language: shortText,
      approximate: z.boolean(),
    }),
    answer: symbolPage,
  },
  findSymbols: {
    request: paged.extend({ name: shortText }),
    answer: symbolPage,
  },
  listSymbols: {
    request: paged.extend({ ranges }),
    answer: symbolPage,
  },
  searchText: {
    request: paged.extend({ query: shortText, regex: flag, ignoreCase: flag, glob: shortText }),
    answer: page(records.textMatch),
  },
  readSource: {
    request: scoped.extend({ ranges }),
    answer: answer.extend({ excerpts: batch(records.excerpt) }),
  },
  walk: {
    request: paged.extend({
      direction: z.enum(directions),
      kinds: followedKinds,
      depth: count.min(1).max(maxWalkDepth),
      dispatch: flag,
      within: batch(shortText),
      candidateLimit: paged.shape.limit,
      frontier: records.frontier,
      ...joined,
    }),
    answer: page(records.edge).extend({
      candidates: batch(records.site),
      candidateTotal: count,
      moreCandidates: flag,
      frontier: records.frontier,
      contracts: frontierList(records.contractVisit),
    }),
  },
  evaluateTrails: {
    request: scoped.extend({ trails: frontierList(records.trail), ...joined }),
    answer: answer.extend({ bindings: frontierList(records.binding) }),
  },
  listEdges: {
    request: paged.extend({ repoId: shortText, kinds: followedKinds, ...joined }),
    answer: answer.extend({
      edges: z.array(records.edge),
      openSites: z.array(z.object({ site: records.site, trail: records.trail })),
      next: text,
    }),
  },
  listContracts: {
    request: paged.extend({
      keys: frontierList(records.contractKey),
      names: frontierList(shortText),
    }),
    answer: page(records.contract),
  },
  readStructure: {
    request: scoped.extend({ repoId: shortText }),
    answer: answer.extend({
      modules: batch(insight.module),
      entryPoints: batch(records.symbol),
      entryPointTotal: count,
      hubs: batch(records.symbol),
      cycles: batch(insight.cycle),
      cycleTotal: count,
    }),
  },
  readHistory: {
    request: paged.extend(ranges.element.shape),
    answer: page(insight.commit).extend({
      added: count,
      removed: count,
      authors: insight.tallies,
      companions: insight.tallies,
    }),
  },
  readChanges: {
    request: scoped.extend({ repoId: shortText, base: shortText }),
    answer: answer.extend({ changes: batch(insight.fileChange) }),
  },
};

/** Names the first field at fault, and says what is wrong with it. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const isMissing = issue?.code === 'invalid_type' && issue.expected === 'object';
  return `${issue?.path.join('.')}: ${isMissing ? 'Required' : issue?.message}`;
}
