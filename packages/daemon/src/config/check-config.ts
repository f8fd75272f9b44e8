import { basename } from 'node:path';
import { describeError } from '@gortex/core-graph';
import { parseAddress, parsePeer } from '@gortex/rpc/address';
import * as z from 'zod/mini';
import { absolutePath, realPath } from '../paths.ts';
import { type Config, defaultConfig } from './config.ts';

export interface ConfigProblem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

const maxLabelLength = 100;
/** A name starts the ids of its repo, whose parts `/` and `::` divide. */
const notInLabel = /[/:\p{Cc}]/gu;
export const labelRule = `must be 1 to ${maxLabelLength} characters, without "/" or ":"`;

export function isLabel(text: string): boolean {
  return toLabel(text) === text;
}

function toLabel(text: string): string {
  return text
    .replace(notInLabel, '-')
    .slice(0, maxLabelLength)
    .trim()
    .replace(/^\.{0,2}$/, 'root');
}

const text = z.string('must be text').check(z.minLength(1, 'must not be empty'));
const flag = z.boolean('must be true or false');
const label = text.check(z.refine(isLabel, labelRule));
const megabytes = 'must be a whole number from 1 to 2048';

function parsedBy(parse: (text: string) => unknown) {
  return text.check(({ value, issues }) => {
    try {
      parse(value);
    } catch (error) {
      issues.push({ code: 'custom', input: value, message: `is wrong: ${describeError(error)}` });
    }
  });
}

function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const keys = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys'
        ? `is not a known key; use ${keys}`
        : `must hold keys, of ${keys}`,
  });
}

function list<Item extends z.core.SomeType>(item: Item) {
  return z.nullish(z.array(item, 'must be a list'));
}

// A key with no value, as is left when its items are commented out, is null.
const schema = section({
  listen: z.nullish(parsedBy(parseAddress)),
  tls_dir: z.nullish(text),
  peers: list(parsedBy(parsePeer)),
  federation: z.nullish(section({ edges: z.nullish(flag) })),
  search: z.nullish(
    section({
      cache_mb: z.nullish(z.int(megabytes).check(z.gte(1, megabytes), z.lte(2048, megabytes))),
    }),
  ),
  repos: list(
    section({
      path: text,
      name: z.nullish(label),
      workspace: z.nullish(label),
      share: z.nullish(flag),
    }),
  ),
});

/** Turns the data of a config.yaml in `folder` into settings, or gives its first problem. */
export function checkConfig(data: unknown, folder: string): Config | ConfigProblem {
  const parsed = schema.safeParse(data ?? {});
  if (!parsed.success) return toProblem(parsed.error.issues[0]!);
  const { listen, tls_dir: tlsDir, peers, federation, search } = parsed.data;

  const repos = (parsed.data.repos ?? []).map(({ path, name, workspace, share }) => {
    const root = realPath(absolutePath(path, folder));
    return {
      root,
      name: name ?? toLabel(basename(root)),
      workspace: workspace ?? '',
      shared: share ?? false,
    };
  });
  return (
    findRepeat(repos.map(({ root }) => root)) ?? {
      listen: listen ?? undefined,
      tlsDir: tlsDir ? absolutePath(tlsDir, folder) : undefined,
      peers: peers ?? [],
      edges: federation?.edges ?? defaultConfig.edges,
      searchCacheMb: search?.cache_mb ?? defaultConfig.searchCacheMb,
      repos,
    }
  );
}

function toProblem(issue: z.core.$ZodIssue): ConfigProblem {
  const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return { path: [...issue.path, ...unknownKey], message: issue.message };
}

function findRepeat(values: readonly string[]): ConfigProblem | undefined {
  const index = values.findIndex((value, position) => values.indexOf(value) < position);
  return index < 0
    ? undefined
    : { path: ['repos', index], message: `repeats ${values[index]}; remove it` };
}
