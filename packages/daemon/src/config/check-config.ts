import { basename } from 'node:path';
import { describeError } from '@gortex/core-graph';
import { parseAddress, parsePeer, parseReachable } from '@gortex/rpc/address';
import { checkName } from '@gortex/rpc/identity';
import * as z from 'zod/mini';
import { parseHostName } from '../http/host-names.ts';
import { parseOrigin } from '../http/http-settings.ts';
import { absolutePath, realPath } from '../paths.ts';
import { checkAllowedName } from './allowed-names.ts';
import { type Config, defaultConfig, type HttpConfig } from './config.ts';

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

function upTo(maximum: number) {
  const rule = `must be a whole number from 1 to ${maximum}`;
  return z.nullish(z.int(rule).check(z.gte(1, rule), z.lte(maximum, rule)));
}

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

const httpSection = section({
  addr: z.nullish(parsedBy(parseAddress)),
  auth_token_file: z.nullish(text),
  allowed_origins: list(parsedBy(parseOrigin)),
  allowed_hosts: list(parsedBy(parseHostName)),
  tls_dir: z.nullish(text),
  behind_tls_proxy: z.nullish(flag),
  allow_writes: z.nullish(flag),
  tools: z.nullish(z.union([text, z.array(text)], 'must be readonly, or a list of tools')),
  max_body_mb: upTo(256),
  requests_per_second: upTo(1_000_000),
  max_concurrent: upTo(4096),
});

const groupList = z.array(parsedBy((name) => checkName(name, 'group')));

// A key with no value, as is left when its items are commented out, is null.
const schema = section({
  listen: z.nullish(parsedBy(parseAddress)),
  tls_dir: z.nullish(text),
  tls_allow: list(section({ name: parsedBy(checkAllowedName), groups: z.nullish(groupList) })),
  ca_address: z.nullish(parsedBy(parseReachable)),
  advertise: z.nullish(parsedBy(parseReachable)),
  peers: list(parsedBy(parsePeer)),
  federation: z.nullish(section({ edges: z.nullish(flag), discover: z.nullish(flag) })),
  search: z.nullish(
    section({
      cache_mb: upTo(2048),
    }),
  ),
  http: z.nullish(httpSection),
  repos: list(
    section({
      path: text,
      name: z.nullish(label),
      workspace: z.nullish(label),
      share: z.nullish(z.union([flag, groupList], 'must be true, false or a list of groups')),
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
      shared: Array.isArray(share) ? share.length > 0 : share === true,
      groups: Array.isArray(share) ? share : [],
    };
  });
  return (
    findRepeat(repos.map(({ root }) => root)) ?? {
      listen: listen ?? undefined,
      tlsDir: tlsDir ? absolutePath(tlsDir, folder) : undefined,
      tlsAllow: (parsed.data.tls_allow ?? []).map(({ name, groups }) => ({
        name,
        groups: groups ?? [],
      })),
      caAddress: parsed.data.ca_address ?? undefined,
      advertise: parsed.data.advertise ?? undefined,
      discover: federation?.discover ?? defaultConfig.discover,
      peers: peers ?? [],
      edges: federation?.edges ?? defaultConfig.edges,
      searchCacheMb: search?.cache_mb ?? defaultConfig.searchCacheMb,
      http: toHttpConfig(parsed.data.http ?? {}, folder),
      repos,
    }
  );
}

function toHttpConfig(http: z.infer<typeof httpSection>, folder: string): HttpConfig {
  const defaults = defaultConfig.http;
  return {
    addr: http.addr ?? undefined,
    authTokenFile: http.auth_token_file ? absolutePath(http.auth_token_file, folder) : undefined,
    allowedOrigins: http.allowed_origins ?? [],
    allowedHosts: http.allowed_hosts ?? [],
    tlsDir: http.tls_dir ? absolutePath(http.tls_dir, folder) : undefined,
    behindTlsProxy: http.behind_tls_proxy ?? defaults.behindTlsProxy,
    allowWrites: http.allow_writes ?? defaults.allowWrites,
    tools: http.tools ? [http.tools].flat().join(',') : undefined,
    maxBodyBytes: http.max_body_mb ? http.max_body_mb * 2 ** 20 : defaults.maxBodyBytes,
    requestsPerSecond: http.requests_per_second ?? defaults.requestsPerSecond,
    maxConcurrent: http.max_concurrent ?? defaults.maxConcurrent,
  };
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
