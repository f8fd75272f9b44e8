import { markdownTable } from '../markdown-table.ts';
import { percentile } from '../percentile.ts';
import type { Outcome } from './examiner.ts';
import type { Faults } from './faults.ts';
import type { Host } from './host.ts';
import { memoryTrend } from './memory.ts';
import type { Organisation } from './organisation.ts';

export interface Findings {
  readonly organisation: Organisation;
  readonly faults: Faults;
  readonly answers: readonly (Outcome & { readonly durationMs: number })[];
  /** Samples of the hosts that ran throughout, in megabytes. */
  readonly memory: ReadonlyMap<Host, readonly number[]>;
  /** Whether, after the last fault, both proxies answered every question in full. */
  readonly hasRecovered: boolean;
}

/** Marking everything partial would otherwise pass. */
const leastEqualShare = 0.25;

export function describeFindings({ organisation, faults, answers, memory }: Findings): string {
  const outcomes = (['equal', 'partial', 'unanswered', 'wrong'] as const).map((kind) => {
    const durations = answers.filter((each) => each.kind === kind).map((each) => each.durationMs);
    const at = (share: number) =>
      durations.length > 0 ? percentile(durations, share).toFixed(0) : '-';
    return [kind, String(durations.length), at(0.5), at(0.99)];
  });
  const events = [
    ...faults.counts,
    ['packets dropped', faults.droppedPackets],
    ['certificates renewed', organisation.authority.log.split('renewed').length - 1],
    ['commits', organisation.repos.reduce((sum, { version }) => sum + version, 0)],
  ];
  const sizes = [...memory].map(([{ name }, samples]) => [
    name,
    ...memoryTrend(samples).quarters.map((size) => size.toFixed(0)),
  ]);
  return [
    markdownTable([['Answers', 'Count', 'Median, ms', 'p99, ms'], ...outcomes]),
    markdownTable([['Event', 'Count'], ...events.map((row) => row.map(String))]),
    markdownTable([['Resident MB, by quarter', '1', '2', '3', '4'], ...sizes]),
  ].join('\n\n');
}

export function failuresIn({
  organisation,
  faults,
  answers,
  memory,
  hasRecovered,
}: Findings): string[] {
  const equalShare = answers.filter(({ kind }) => kind === 'equal').length / answers.length;
  return [
    ...(answers.some(({ kind }) => kind === 'wrong') ? ['some answers were wrong'] : []),
    ...organisation.hosts.flatMap(({ problems }) => problems),
    ...organisation.hosts
      .filter(({ log }) => log.includes('"level":"error"'))
      .map(({ name }) => `${name} logged an error`),
    ...[...memory]
      .filter(([, samples]) => !memoryTrend(samples).isFlat)
      .map(([{ name }]) => `the memory of ${name} grew`),
    ...(equalShare < leastEqualShare ? ['too few answers were complete'] : []),
    ...(faults.droppedPackets === 0 ? ['no packet was dropped'] : []),
    ...(hasRecovered ? [] : ['answers were not whole again after the last fault']),
  ];
}
