import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createFolder, git } from '../../../support/folders.ts';
import { createHome, type TestHome } from '../../../support/home.ts';
import { treeCpuSeconds } from '../../contenders/measure-command.ts';
import { committedCopy } from '../../corpora.ts';
import { percentile } from '../../percentile.ts';
import type { Part } from '../part.ts';
import { elapsedMs } from '../turns.ts';

type Agent = Awaited<ReturnType<TestHome['agent']>>;

const declarations: Record<string, (name: string) => string> = {
  '.py': (name) => `def ${name}():\n    pass`,
  '.java': (name) => `class ${name} {}`,
  '.go': (name) => `func ${name}() {}`,
  '.rs': (name) => `fn ${name}() {}`,
  '.ts': (name) => `function ${name}() {}`,
};
const pauseMs = 300;
const settleSeconds = 5;
const idleSeconds = 20;

export const saves: Part = {
  title: 'Saves, worktrees and rest, as an MCP client sees them',
  async *run(bench) {
    for await (const { name: subject, folder } of bench.corpora('django', 'jdk')) {
      const row = (measure: string, gortex: number) => ({ subject, measure, values: { gortex } });
      const root = committedCopy(folder);
      const home = createHome(bench);
      yield row('cold index, ms', await elapsedMs(() => home.succeed(['track', root])));
      yield row('new worktree, ms', await timeWorktree(home, root));
      const agent = await home.agent(['mcp'], { cwd: root });
      const { first, moved, declared } = await timeSaves(agent, root, bench.options.runs ?? 10);
      yield row('first save: seen, ms', first.seenMs);
      for (const [edit, timings] of Object.entries({
        'changed body': moved,
        'new declaration': declared,
      })) {
        for (const stage of ['seen', 'settled']) {
          const samples = timings.map((timing) => timing[`${stage}Ms`]);
          for (const rank of [50, 95])
            yield row(`${edit}: ${stage} p${rank}, ms`, percentile(samples, rank / 100));
        }
      }
      yield row('idle after the saves, % of a core', await idlePercent(home));
    }
  },
};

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

async function timeSaves(agent: Agent, root: string, count: number) {
  const [declared, moved] = [[], []] as Awaited<ReturnType<typeof timeSave>>[][];
  for (const [index, file] of filesToEdit(root, count + 1).entries()) {
    const name = `Probe${index}x`;
    const text = `\n${declarations[extname(file)]!(name)}\n`;
    declared!.push(await timeSave(agent, name, 0, () => appendFileSync(file, text)));
    const shifted = `\n${readFileSync(file, 'utf8')}`;
    moved!.push(
      await timeSave(agent, name, declared!.at(-1)!.line, () => writeFileSync(file, shifted)),
    );
  }
  return { first: declared![0], declared: declared!.slice(1), moved: moved! };
}

async function timeWorktree(home: TestHome, root: string): Promise<number> {
  const worktree = join(createFolder(), 'worktree');
  git(root, 'worktree', 'add', '--quiet', worktree);
  const visitor = await home.agent(['mcp'], { cwd: worktree });
  return elapsedMs(() => visitor.json('search_symbols', { query: 'main' }));
}

async function idlePercent(home: TestHome): Promise<number> {
  const { pid } = (await home.json(['status'])).daemon;
  await sleep(settleSeconds * 1000);
  const cpuBefore = treeCpuSeconds(pid);
  await sleep(idleSeconds * 1000);
  return (100 * (treeCpuSeconds(pid) - cpuBefore)) / idleSeconds;
}
