import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHome, eventually, type TestHome } from '../../../support/index.ts';
import { folderBytes } from '../../contenders/indexes.ts';
import { treeCpuSeconds } from '../../contenders/measure-command.ts';
import { startInForeground } from '../../fan-out/foreground-daemon.ts';
import { generateRepo, queriesOfEachKind, repoNames } from '../../fan-out/generated-fleet.ts';
import { percentile } from '../../percentile.ts';
import type { Bench, Part } from '../part.ts';
import type { Row } from '../results/row.ts';
import { elapsedMs } from '../turns.ts';

/** The least that can be set, and the default. */
const capsMb = [256, 2048];
const idleMs = 10_000;

export const many: Part = {
  title: 'One daemon with many small repos',
  async *run(bench) {
    for (const count of bench.options.samples ? [bench.options.samples] : [200, 1000]) {
      const home = createHome(bench);
      const names = repoNames(0, count);
      const repos = names.map((name) => ({ path: generateRepo(name) }));
      mkdirSync(home.path, { mode: 0o700 });
      const configure = (memoryMb?: number) =>
        writeFileSync(
          join(home.path, 'config.yaml'),
          JSON.stringify({ memory_mb: memoryMb, repos }),
        );

      configure();
      const first = await startInForeground(home);
      const ms = await elapsedMs(() => untilChecked(home));
      await first.stop();
      const subject = `${count} repos`;
      yield { subject, measure: 'first indexes, s', values: { gortex: ms / 1000 } };
      const diskKb = folderBytes(join(home.path, 'indexes')) / count / 1024;
      yield { subject, measure: 'disk for each, KB', values: { gortex: diskKb } };

      for (const capMb of capsMb) {
        configure(capMb);
        for await (const row of measureDaemon(bench, home, names, capMb))
          yield { ...row, subject: `${subject}, memory_mb ${capMb}` };
      }
    }
  },
};

async function* measureDaemon(bench: Bench, home: TestHome, names: string[], capMb: number) {
  const row = (measure: string, gortex: number, limit?: number): Omit<Row, 'subject'> =>
    limit
      ? { measure, values: { gortex, limit }, targets: { limit: 1 } }
      : { measure, values: { gortex } };
  const startMs = performance.now();
  const { pid, stop } = await startInForeground(home);
  const agent = await home.agent();
  const nameOf = (turn: number) => `${names[(turn * 7) % names.length]}_entry`;
  const ask = async (tool: string, args: object) => {
    const { total, coverage } = await agent.json(tool, args);
    if (!coverage.complete || (total === 0 && tool !== 'get_callers'))
      throw new Error(`${tool} fell short for ${JSON.stringify(args)}`);
  };
  await ask('search_symbols', { query: nameOf(1) });
  yield row('restart to the first search of all, ms', performance.now() - startMs);
  await untilChecked(home);
  yield row('restart to every repo checked, s', (performance.now() - startMs) / 1000);

  const words = queriesOfEachKind['a common word'];
  const calls = {
    'search for a rare name': (turn) => ask('search_symbols', { query: nameOf(turn) }),
    'search for a word in every repo': (turn) =>
      ask('search_symbols', { query: words[turn % words.length] }),
    'callers by name': (turn) => ask('get_callers', { id: nameOf(turn) }),
    'text search': (turn) => ask('search_text', { query: nameOf(turn) }),
  };
  for (const [name, call] of Object.entries(calls)) {
    const times = [];
    for (let turn = 0; turn < (bench.options.runs ?? 20); turn++)
      times.push(await elapsedMs(() => call(turn)));
    yield row(`${name}, ms`, percentile(times, 0.5));
  }

  const cpuSeconds = treeCpuSeconds(pid);
  await sleep(idleMs);
  yield row('idle CPU, % of a core', ((treeCpuSeconds(pid) - cpuSeconds) * 100_000) / idleMs);
  const { peakMb, descriptors, watches } = resourcesOf(pid);
  yield row('peak RSS of the daemon, MB', peakMb, capMb);
  yield row('descriptors', descriptors);
  yield row('watches', watches);
  await agent.client.close();
  await stop();
}

/** Asks seldom, since the status of so many repos is itself work. */
function untilChecked(home: TestHome): Promise<unknown> {
  return eventually(async () => {
    await sleep(2000);
    return (await home.json(['status'])).repos.every(({ state }) => state === 'ready');
  }, 30 * 60_000);
}

function resourcesOf(pid: number) {
  const read = (path: string) => readFileSync(`/proc/${pid}/${path}`, 'utf8');
  const descriptors = readdirSync(`/proc/${pid}/fdinfo`);
  return {
    peakMb: Number(/^VmHWM:\s*(\d+)/m.exec(read('status'))![1]) / 1024,
    descriptors: descriptors.length,
    watches: descriptors.flatMap((each) => read(`fdinfo/${each}`).match(/^inotify/gm) ?? []).length,
  };
}
