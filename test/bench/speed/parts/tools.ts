import { createOrganisation, type Host } from '../../../federation/organisation.ts';
import { committedCopy } from '../../corpora.ts';
import type { Part } from '../part.ts';
import { sampleNames } from '../questions/sample-names.ts';
import { daemonCalls, readCalls, type TimedCall } from '../questions/tool-calls.ts';
import { elapsedMs, mapValues, medianOfTurns } from '../turns.ts';

/** Calls a tool, and throws if that fails. */
type Door = (tool: string, args: Record<string, unknown>) => Promise<string>;

/** Those that can be repeated, and are no verb of a tool. */
const commands = [
  '--version',
  'status',
  'sync',
  'track .',
  'share .',
  'init --dry-run',
  'approve',
  'peer list',
  'token list',
  'daemon logs',
  'export --format calls --out /dev/null',
  'daemon restart',
];

export const tools: Part = {
  title: 'Every tool and command, median ms',
  async *run(bench) {
    const { runs = 3, seed } = bench.options;
    for await (const { name: subject, folder } of bench.corpora('rxjs', 'jdk')) {
      const cwd = committedCopy(folder);
      const organisation = await createOrganisation();
      bench.teardown(() => organisation.close());
      const daemon = await organisation.addDaemon('daemon', [cwd]);
      const agent = await daemon.agent(['mcp'], { cwd });
      const gateway = await organisation.addProxyHost('gateway');
      const local = { MCP: agent.text, CLI: cliDoor(daemon, cwd) };
      const all = { ...local, proxy: (await gateway.proxyAgent([daemon])).text };

      for (const call of await readCalls(agent, subject, sampleNames(folder, 20, seed)))
        yield { subject, ...(await timeCall(call, all, runs)) };
      for (const call of daemonCalls(subject))
        yield { subject, ...(await timeCall(call, local, runs)) };
      for (const command of commands) {
        const run = () => elapsedMs(() => daemon.succeed(command.split(' '), { cwd }));
        yield {
          subject,
          measure: `gortex ${command}`,
          values: await medianOfTurns(runs, { CLI: run }),
        };
      }
    }
  },
};

function cliDoor(daemon: Host, cwd: string): Door {
  return (tool, args) => daemon.succeed(['call', tool, JSON.stringify(args)], { cwd });
}

const amount = /^(?:no|\d+) [a-z ]+?(?= (?:of|like|for|from|in|to) |[^a-z ]|$)/m;
let turn = 0;

/** The note is the heading of an answer, which says how much was found. */
async function timeCall(call: TimedCall, doors: Record<string, Door>, runs: number) {
  let answer = '';
  const entrants = mapValues(
    doors,
    (door) => () => elapsedMs(async () => (answer = await door(call.tool, call.args(turn++)))),
  );
  const values = await medianOfTurns(runs, entrants);
  const measure = call.variant ? `${call.tool}, ${call.variant}` : call.tool;
  return { measure, values, note: amount.exec(answer)?.[0] };
}
