import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A definition that a site may resolve to. Paths here all start with the name of their corpus. */
export interface Target {
  readonly file: string;
  /** The first line of the declaration, and the line of its name. */
  readonly startLine: number;
  readonly line: number;
}

export interface Site {
  readonly file: string;
  /** The first line of the call expression, and the line of the callee's name. */
  readonly startLine: number;
  readonly line: number;
  readonly name: string;
  readonly kind: string;
  /** Any one of these will do. */
  readonly targets: Target[];
  /** Whether the callee is outside the corpus, or is a local. Its targets are then only tolerated. */
  outside: boolean;
}

export interface Truth {
  readonly corpora: readonly string[];
  readonly sites: readonly Site[];
  /** The lines of each file that is as the oracle saw it. */
  readonly sources: ReadonlyMap<string, readonly string[]>;
  readonly changedFiles: ReadonlySet<string>;
}

/** Reads a truth file, whose format README.md describes, and the corpus it is about. */
export function readTruth(path: string, corporaFolder: string): Truth {
  const lines = gunzipSync(readFileSync(path)).toString().split('\n');
  const rows = lines.filter((line) => line !== '').map((line) => line.split('\t'));
  const corpora = rows.find(([key]) => key === '#corpus')!.slice(1);
  const prefix = corpora.length === 1 ? `${corpora[0]}/` : '';

  const sources = new Map<string, string[]>();
  const changedFiles = new Set<string>();
  for (const [, name, hash] of rows.filter(([key]) => key === '#hash')) {
    const file = prefix + name;
    const text = readIfUnchanged(join(corporaFolder, file), hash!);
    if (text === undefined) changedFiles.add(file);
    else sources.set(file, text.split('\n'));
  }
  if (sources.size === 0) throw new Error(`No file in ${corporaFolder} matches ${path}`);
  const siteRows = rows.filter(([key]) => !key!.startsWith('#'));
  return { corpora, sites: groupSites(siteRows, prefix), sources, changedFiles };
}

function readIfUnchanged(path: string, hash: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  return createHash('sha256').update(bytes).digest('hex').startsWith(hash)
    ? bytes.toString()
    : undefined;
}

function groupSites(rows: readonly string[][], prefix: string): Site[] {
  const sites = new Map<string, Site>();
  for (const row of rows) {
    const [file, line, name, targetFile, targetLine, kind, column, startLine, targetStart] = row;
    const position = `${file}:${line}:${column}`;
    const site = sites.get(position) ?? {
      file: prefix + file,
      startLine: Number(startLine),
      line: Number(line),
      name: name!,
      kind: kind!,
      targets: [],
      outside: false,
    };
    sites.set(position, site);
    if (targetFile === '-') site.outside = true;
    else
      site.targets.push({
        file: prefix + targetFile,
        startLine: Number(targetStart),
        line: Number(targetLine),
      });
  }
  return [...sites.values()];
}
