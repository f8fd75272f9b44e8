import { basename } from 'node:path';
import type * as z from 'zod/mini';
import { absolutePath, realPath } from '../paths.ts';
import { type ConfigData, configSchema } from './config-schema.ts';
import { type Config, defaultConfig, type HttpConfig } from './config.ts';
import { toLabel } from './label.ts';

export interface ConfigProblem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Turns the data of a config.yaml in `folder` into settings, or gives its first problem. */
export function checkConfig(data: unknown, folder: string): Config | ConfigProblem {
  const parsed = configSchema.safeParse(data ?? {});
  if (!parsed.success) return toProblem(parsed.error.issues[0]!);
  const { listen, tls_dir: tlsDir, peers, federation } = parsed.data;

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
      memoryMb: parsed.data.memory_mb ?? defaultConfig.memoryMb,
      http: toHttpConfig(parsed.data.http ?? {}, folder),
      repos,
    }
  );
}

function toHttpConfig(http: NonNullable<ConfigData['http']>, folder: string): HttpConfig {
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
