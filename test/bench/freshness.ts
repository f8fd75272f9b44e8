// Times a save until queries see it, a new worktree against a cold index, and an idle daemon.
import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { commitAll, createFolder, git } from '../support/folders.ts';
import { TestHome } from '../support/home.ts';
import { corporaOption, getCorpus } from './corpora.ts';
import { markdownTable } from './markdown-table.ts';
import { percentile } from './percentile.ts';
import { treeCpuSeconds } from './timing/measure-command.ts';

type Agent = Awaited<ReturnType<TestHome['agent']>>;

const declarations: Record<string, (name: string) => string> = {
  '.py': (name) => `def ${name}():\n    pass`,
  '.java': (name) => `class ${name} {}`,
  '.go': (name) => `func ${name}() {}`,
  '.rs': (name) => `fn ${name}() {}`,
  '.ts': (name) => `function ${name}() {}`,
};
const pauseMs = 300;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpora: corporaOption,
    saves: { type: 'string', default: '20' },
    idle: { type: 'string', default: '180' },
  },
});

/** Source files spread evenly over the sizes that the corpus has. */
function filesToEdit(root: string, count: number): string[] {
  const sources = git(root, 'ls-files', '-z')
    .split('\0')
    .filter((path) => extname(path) in declarations)
    .map((path) => ({ location: join(root, path), size: statSync(join(root, path)).size }))
    .sort((a, b) => a.size - b.size);
  const at = (index: number) => Math.floor(((index + 0.5) / count) * sources.length);
  return Array.from({ length: count }, (_, index) => sources[at(index)]!.location);
}

/** Milliseconds from a save until a symbol is found on its new line, and until nothing is pending. */
async function timeSave(agent: Agent, name: string, after: number, save: () => void) {
  await sleep(pauseMs);
  const startMs = performance.now();
  save();
  let seenMs: number | undefined;
  for (; ; await sleep(2)) {
    const { results, coverage } = await agent.json('search_symbols', { query: name, limit: 1 });
    if (results[0]?.name !== name || results[0].line <= after) continue;
    seenMs ??= performance.now() - startMs;
    if (coverage.missing.some(({ reason }) => reason === 'stale')) await sleep(10);
    else return { seenMs, settledMs: performance.now() - startMs, line: results[0].line };
  }
}

async function timeSaves(agent: Agent, root: string) {
  const [declared, moved] = [[], []] as Awaited<ReturnType<typeof timeSave>>[][];
  for (const [index, file] of filesToEdit(root, Number(values.saves)).entries()) {
    const name = `Probe${index}x`;
    const text = `\n${declarations[extname(file)]!(name)}\n`;
    declared!.push(await timeSave(agent, name, 0, () => appendFileSync(file, text)));
    const shifted = `\n${readFileSync(file, 'utf8')}`;
    moved!.push(
      await timeSave(agent, name, declared!.at(-1)!.line, () => writeFileSync(file, shifted)),
    );
  }
  return { first: declared!.slice(0, 1), declared: declared!.slice(1), moved: moved! };
}

async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function measure(original: string): Promise<[figure: string, value: string][]> {
  const root = join(createFolder(), basename(original));
  cpSync(original, root, { recursive: true, verbatimSymlinks: true });
  commitAll(root);
  const home = new TestHome();
  try {
    const coldMs = await timeMs(() => home.succeed(['track', root]));
    const worktree = join(createFolder(), 'worktree');
    git(root, 'worktree', 'add', '--quiet', worktree);
    const visitor = await home.agent(['mcp'], { cwd: worktree });
    const worktreeMs = await timeMs(() => visitor.json('search_symbols', { query: 'main' }));
    const saves = await timeSaves(await home.agent(['mcp'], { cwd: root }), root);

    const { pid } = (await home.json(['status'])).daemon;
    await sleep(5000);
    const cpuBefore = treeCpuSeconds(pid);
    await sleep(Number(values.idle) * 1000);
    const idleShare = (treeCpuSeconds(pid) - cpuBefore) / Number(values.idle);
    const spread = (samples: number[]) =>
      [...new Set([0.5, 0.95].map((part) => percentile(samples, part).toFixed(0)))].join(' / ');
    const describe = (label: string, timings: typeof saves.first): [string, string][] => [
      [`${label}: seen, ms`, spread(timings.map(({ seenMs }) => seenMs))],
      [`${label}: settled, ms`, spread(timings.map(({ settledMs }) => settledMs))],
    ];
    return [
      ...describe('first save', saves.first),
      ...describe('same declarations', saves.moved),
      ...describe('new declaration', saves.declared),
      ['cold index, ms', coldMs.toFixed(0)],
      ['worktree, ms', `${worktreeMs.toFixed(0)} (${(worktreeMs / coldMs).toFixed(2)} of cold)`],
      ['idle, % of a core', (100 * idleShare).toFixed(2)],
    ];
  } finally {
    await home.close();
  }
}

const names = positionals.length > 0 ? positionals : ['django', 'jdk'];
const columns = [];
for (const name of names) columns.push(await measure(getCorpus(name, values.corpora)[0]!));
const rows = columns[0]!.map(([figure], at) => [figure, ...columns.map((each) => each[at]![1])]);
console.log(markdownTable([['median / 95th percentile', ...names], ...rows]));
