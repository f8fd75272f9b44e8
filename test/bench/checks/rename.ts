// Renames random symbols in a copy of a real repo, and asks its compiler about each result.
import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { git, TestHome } from '../../support/index.ts';
import { committedCopy, corporaOption, getCorpus } from '../corpora.ts';
import { markdownTable } from '../markdown-table.ts';

const tsc = fileURLToPath(new URL('../../../node_modules/.bin/tsc', import.meta.url));
const compilerOptions = {
  strict: true,
  noEmit: true,
  target: 'es2022',
  module: 'esnext',
  moduleResolution: 'bundler',
  jsx: 'preserve',
  allowImportingTsExtensions: true,
  types: [],
};

const toolchains = {
  typescript: {
    extension: /\.tsx?$/,
    commands: [[tsc, '-p', 'tsconfig.rename.json', '--pretty', 'false']],
  },
  // The second compiles the tests, and runs none.
  go: {
    extension: /\.go$/,
    commands: [
      ['go', 'build', './...'],
      ['go', 'test', '-vet=off', '-exec=true', './...'],
    ],
  },
};
const verdicts = [
  'Compiles',
  'Refused',
  'Broke, place listed',
  'Broke, only a caveat',
  'Broke unannounced',
] as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpora: corporaOption,
    count: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
  },
});

type Agent = Awaited<ReturnType<TestHome['agent']>>;

/** Each error as `PATH:LINE CODE`. A rename moves no line, so those of before can be told apart. */
function compile(root: string, commands: readonly string[][]): Map<string, string> {
  const errors = new Map<string, string>();
  for (const [command, ...args] of commands) {
    const { stdout, stderr, status, error } = spawnSync(command!, args, {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, CGO_ENABLED: '0' },
    });
    if (error) throw error;
    const found = [
      ...(stdout + stderr).matchAll(/^(?:\.\/)?([^\s:(]+)[:(](\d+)\S* (?:error (\w+))?.*/gm),
    ];
    for (const [line, path, number, code = ''] of found)
      errors.set(`${path}:${number} ${code}`, line);
    if (status !== 0 && found.length === 0)
      throw new Error(`${command} failed: ${stdout}${stderr}`);
  }
  return errors;
}

async function listSymbols(agent: Agent, paths: readonly string[]) {
  const symbols = [];
  for (const path of paths) {
    const outline = await agent.json('read_file', { path, outline: true, max_tokens: 1_000_000 });
    symbols.push(
      ...outline.results.filter(
        ({ kind, name }) => kind !== 'constructor' && /^\w{2,}$/.test(name),
      ),
    );
  }
  return symbols;
}

async function measure(corpus: string, home: TestHome): Promise<string[]> {
  const original = corpus.includes('/') ? corpus : getCorpus(corpus, values.corpora)[0]!;
  const root = committedCopy(original, {
    'tsconfig.rename.json': JSON.stringify({ compilerOptions }),
  });
  const paths = git(root, 'ls-files').split('\n');
  const { extension, commands } = toolchains[paths.includes('go.mod') ? 'go' : 'typescript'];
  await home.succeed(['track', root]);
  const agent = await home.agent(['mcp'], { cwd: root });
  const symbols = await listSymbols(
    agent,
    paths.filter((path) => extension.test(path) && !path.endsWith('_test.go')),
  );
  const count = Number(values.count);
  const sample = fc.shuffledSubarray(symbols, { minLength: count, maxLength: count });
  const known = compile(root, commands);
  // A compiler that stops early, say at its settings, would pass every rename.
  appendFileSync(join(root, symbols[0].path), '\nvar control = notDeclared\n');
  if (compile(root, commands).size <= known.size) throw new Error(`${corpus} is not being checked`);
  git(root, 'checkout', '--quiet', '.');
  const tally = new Map<string, number>();

  for (const { id, name } of fc.sample(sample, {
    numRuns: 1,
    seed: Number(values.seed),
    unbiased: true,
  })[0]!) {
    const rename = { id, new_name: `${name}Renamed` };
    const { isError, text } = await agent.call('rename_symbol', {
      ...rename,
      dry_run: true,
      format: 'json',
    });
    let verdict: (typeof verdicts)[number] = 'Refused';
    let detail = text;
    if (!isError) {
      const { candidates, coverage } = JSON.parse(text);
      await agent.text('rename_symbol', rename);
      const errors = [...compile(root, commands)].filter(([place]) => !known.has(place));
      const isListed = candidates.some(({ path }) =>
        errors.some(([place]) => place.startsWith(`${path}:`)),
      );
      const hasCaveat = candidates.length + coverage.notes.length > 0;
      verdict = verdicts[errors.length === 0 ? 0 : isListed ? 2 : hasCaveat ? 3 : 4];
      detail = errors[0]?.[1] ?? `${candidates.length} candidates`;
      git(root, 'checkout', '--quiet', '.');
      await home.succeed(['sync']);
    }
    console.error(`${verdict}: ${id}: ${detail}`);
    tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
  }
  await home.succeed(['untrack', root]);
  if (tally.has('Broke unannounced')) process.exitCode = 1;
  return [corpus, ...verdicts.map((verdict) => String(tally.get(verdict) ?? 0))];
}

const home = new TestHome();
try {
  const rows = [['Corpus', ...verdicts]];
  for (const corpus of positionals.length > 0 ? positionals : ['rxjs', 'pflag'])
    rows.push(await measure(corpus, home));
  console.log(markdownTable(rows));
} finally {
  await home.close();
}
