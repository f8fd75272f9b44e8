// The soak's repos, and the right answer to each question at each of their versions. Nothing here
// runs gortex, so a fault in it cannot also be in the reference.

const repoCount = 8;
export const workPath = 'src/work.ts';

export const repoName = (repo: number) => `repo${repo}`;
export const daemonName = (repo: number) => `daemon${repo}`;
export const everyRepo = Array.from({ length: repoCount }, (_, repo) => repo);

export interface Row {
  readonly repo: string;
  readonly path: string;
  readonly line: number;
  readonly name?: string;
  readonly text?: string;
  readonly source?: string;
}

export interface Question {
  readonly tool: string;
  readonly arguments: object;
  /** The repo that holds the symbol asked about. Without it, any row may be absent. */
  readonly subject?: number;
  /** The part of a row that is compared, besides its place. */
  readonly field: 'name' | 'text' | 'source';
  /** What one repo adds to the answer, at one version. */
  rowsOf(repo: number, version: number): Row[];
}

/** The files that no commit changes. */
export function fixedFiles(repo: number): Record<string, string> {
  const dependencies = Object.fromEntries(
    othersOf(repo).map((other) => [packageOf(other), '1.0.0']),
  );
  const manifest = { name: packageOf(repo), version: '1.0.0', main: 'src/index.ts', dependencies };
  const filler = Array.from({ length: 40 }, (_, file) => [
    `src/filler/part${file}.ts`,
    `export class Part${file} {\n  size(): number {\n    return ${file};\n  }\n}\n`,
  ]);
  return {
    'package.json': JSON.stringify(manifest),
    'src/index.ts': `export function serve${repo}(): void {}\n`,
    ...Object.fromEntries(filler),
  };
}

/** Each version moves the lines, renames the caller and changes whom it calls, and how often. */
export function workLines(repo: number, version: number): string[] {
  const calls = othersOf(repo).flatMap((other) =>
    Array.from({ length: (repo + other + version) % 3 }, () => `  serve${other}();`),
  );
  return [
    ...othersOf(repo).map((other) => `import { serve${other} } from '${packageOf(other)}';`),
    ...Array.from({ length: version % 5 }, () => ''),
    `export function ${stepName(version)}(): void {`,
    ...calls,
    '}',
    '',
    `export const edition${repo} = ${version};`,
  ];
}

function rowsWith(repo: number, version: number, start: string, more: (text: string) => object) {
  return workLines(repo, version).flatMap((text, index) =>
    text.startsWith(start)
      ? [{ repo: repoName(repo), path: workPath, line: index + 1, ...more(text) }]
      : [],
  );
}

const packageOf = (repo: number) => `@soak/${repoName(repo)}`;
const othersOf = (repo: number) => everyRepo.filter((other) => other !== repo);
const stepName = (version: number) => `stepAt${version}`;
const stepStart = 'export function';

const symbols: Question = {
  tool: 'search_symbols',
  arguments: { query: 'stepAt', kind: 'function' },
  field: 'name',
  rowsOf: (repo, version) =>
    rowsWith(repo, version, stepStart, () => ({ name: stepName(version) })),
};

const lines: Question = {
  tool: 'search_text',
  arguments: { query: 'function stepAt' },
  field: 'text',
  rowsOf: (repo, version) => rowsWith(repo, version, stepStart, (text) => ({ text })),
};

const callersOf = (subject: number): Question => ({
  tool: 'get_callers',
  arguments: { id: `serve${subject}` },
  subject,
  field: 'name',
  rowsOf: (repo, version) =>
    rowsWith(repo, version, `  serve${subject}(`, () => ({ name: stepName(version) })),
});

const sourceOf = (subject: number): Question => ({
  tool: 'get_symbol',
  arguments: { id: `edition${subject}` },
  subject,
  field: 'source',
  rowsOf: (repo, version) =>
    rowsWith(repo, version, `export const edition${subject} `, (source) => ({ source })),
});

/** As many of each tool. */
export const questions = everyRepo.flatMap((repo) => [
  symbols,
  lines,
  callersOf(repo),
  sourceOf(repo),
]);
