import type { DaemonClient } from '@gortex/daemon/client';

/** A definition that is called, by its place. */
export interface Subject {
  readonly name: string;
  readonly targetRepo: string;
  readonly targetFile: string;
  readonly targetLine: number;
}

/** The definition in a repo that the most files call, which makes for answers worth showing. */
export async function chooseSubject(
  client: DaemonClient,
  repo: string,
): Promise<Subject | undefined> {
  const tallies = new Map<string, { subject: Subject; files: Set<string> }>();
  await client.request('export', { format: 'calls', repo }, (lines) => {
    for (const line of lines.trimEnd().split('\n')) {
      const call = JSON.parse(line) as Subject & { repo: string; file: string };
      if (call.targetRepo !== call.repo) continue;
      const key = `${call.targetFile}:${call.targetLine}`;
      const tally = tallies.get(key) ?? { subject: call, files: new Set() };
      tally.files.add(call.file);
      tallies.set(key, tally);
    }
  });
  return [...tallies.values()].toSorted((a, b) => b.files.size - a.files.size)[0]?.subject;
}
