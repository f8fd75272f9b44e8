import { GortexError } from '@gortex/core-graph';

/** What a `.gortex.yaml` may set. Its author is not trusted, so each key can only narrow. */
export interface RepoConfig {
  readonly exclude: readonly string[];
  /** When not empty, files that match none of these patterns are left out. */
  readonly include: readonly string[];
  readonly maxFileBytes: number;
}

const knownKeys = ['exclude', 'include', 'max_file_bytes'];

/** Refuses a file it cannot understand, since going on would index what that meant to hide. */
export async function parseRepoConfig(
  path: string,
  text: string,
  warn: (message: string) => void,
): Promise<RepoConfig> {
  const settings = await parseMapping(path, text);
  for (const key of Object.keys(settings)) {
    if (knownKeys.includes(key)) continue;
    warn(`${path}: ignored the key ${JSON.stringify(key)}; a repo may set ${knownKeys.join(', ')}`);
  }
  const maxFileBytes = settings.max_file_bytes ?? Infinity;
  if (typeof maxFileBytes !== 'number' || !(maxFileBytes > 0)) {
    throw new GortexError('invalid', `${path}: max_file_bytes must be a positive number`);
  }
  return {
    exclude: patternsOf(path, 'exclude', settings.exclude),
    include: patternsOf(path, 'include', settings.include),
    maxFileBytes,
  };
}

async function parseMapping(path: string, text: string): Promise<Record<string, unknown>> {
  const { default: yaml } = await import('yaml');
  let settings: unknown;
  try {
    settings = yaml.parse(text, { logLevel: 'error' }) ?? {};
  } catch (error) {
    const line = error instanceof yaml.YAMLError ? error.linePos?.[0].line : undefined;
    const place = line === undefined ? path : `${path}:${line}`;
    throw new GortexError(
      'invalid',
      `${place} is not valid YAML; fix it, quoting any pattern that starts with * or !`,
    );
  }
  if (typeof settings !== 'object' || Array.isArray(settings)) {
    throw new GortexError('invalid', `${path} must hold keys, as in "exclude: [generated/]"`);
  }
  return settings as Record<string, unknown>;
}

function patternsOf(path: string, key: string, value: unknown): string[] {
  const patterns: unknown[] = [value ?? []].flat();
  if (!patterns.every((pattern) => typeof pattern === 'string')) {
    throw new GortexError('invalid', `${path}: ${key} must be a list of quoted patterns`);
  }
  // People write ./src, which as a gitignore pattern would match nothing.
  return patterns.map((pattern) => pattern.replace(/^(!?)\.\//, '$1/'));
}
