import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

export interface Measurement {
  readonly seconds: number;
  /** The highest sampled sum of resident memory, over the command and all that it started. */
  readonly peakMiB: number;
}

const sampleIntervalMs = 25;
const ticksPerSecond = 100;

/** Waits for a command that must succeed, and gives its output. */
export async function finish(child: ChildProcess): Promise<string> {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout!),
    text(child.stderr!),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new Error(`${child.spawnargs.join(' ')} failed: ${stderr}`);
  return stdout;
}

/** Runs a command to its end. Memory is read from /proc, so this needs Linux. */
export async function measureCommand(start: () => ChildProcess): Promise<Measurement> {
  const startMs = performance.now();
  const child = start();
  let peakKiB = 0;
  const timer = setInterval(
    () => (peakKiB = Math.max(peakKiB, treeKiB(child.pid!))),
    sampleIntervalMs,
  );
  await finish(child).finally(() => clearInterval(timer));
  return { seconds: (performance.now() - startMs) / 1000, peakMiB: peakKiB / 1024 };
}

/** A detached daemon counts too, since it stays a child for as long as the command runs. */
function treeKiB(pid: number): number {
  try {
    const resident = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    return childrenOf(pid).reduce((sum, each) => sum + treeKiB(each), Number(resident ?? 0));
  } catch {
    // The process or one of its threads ended while it was being read.
    return 0;
  }
}

/** The CPU time so far of a process and of all that it has started, ended or not. */
export function treeCpuSeconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return childrenOf(pid).reduce((sum, each) => sum + treeCpuSeconds(each), ticks / ticksPerSecond);
}

function childrenOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    )
    .map(Number);
}
