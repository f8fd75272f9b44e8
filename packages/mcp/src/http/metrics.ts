import { repoStates, type RepoState } from '@gortex/core-graph';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { ToolUse } from '../channel.ts';

/** How a process is at the moment of a scrape. */
export interface Vitals {
  /** Only those that the scraper may read. They are counted, and never named. */
  readonly repos: readonly { readonly state: RepoState; readonly lagMs: number }[];
  readonly peers: readonly { readonly name: string; readonly isUp: boolean }[];
  readonly certificates: readonly { readonly use: string; readonly notAfter: Date }[];
}

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** No label holds text from a caller or a repo, so none can leak or grow without bound. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #toolSeconds = new Histogram({
    ...this.#describe('tool_duration_seconds', 'How long tool calls took.', ['tool']),
    buckets,
  });
  readonly #toolCalls = new Counter(
    this.#describe('tool_calls_total', 'Tool calls, as ok, partial or the code of an error.', [
      'tool',
      'outcome',
    ]),
  );
  readonly #peerSeconds = new Histogram({
    ...this.#describe('peer_duration_seconds', 'How long queries of a peer took.', ['peer']),
    buckets,
  });
  readonly #refusals = new Counter(
    this.#describe('refusals_total', 'Requests that were turned away.', ['channel']),
  );

  toolUsed({ tool, outcome, durationMs }: ToolUse): void {
    this.#toolSeconds.observe({ tool }, durationMs / 1000);
    this.#toolCalls.inc({ tool, outcome });
  }

  peerQueried(peer: string, durationMs: number): void {
    this.#peerSeconds.observe({ peer }, durationMs / 1000);
  }

  refused(channel: string): void {
    this.#refusals.inc({ channel });
  }

  render(vitals: Vitals): Promise<string> {
    return Registry.merge([this.#registry, gaugesOf(vitals)]).metrics();
  }

  #describe<Label extends string>(name: string, help: string, labelNames: Label[]) {
    return { name: `gortex_${name}`, help, labelNames, registers: [this.#registry] };
  }
}

/** Made for each scrape, since scrapers with different groups see different repos. */
function gaugesOf({ repos, peers, certificates }: Vitals): Registry {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name, help, labelNames, registers: [registry] });

  const held = gauge('gortex_repos', 'The repos of this daemon that the token can read.', 'state');
  for (const state of repoStates.filter((each) => each !== 'unreachable')) {
    held.set({ state }, repos.filter((repo) => repo.state === state).length);
  }
  gauge('gortex_index_lag_seconds', 'The longest that one of them has waited for an update.').set(
    Math.max(0, ...repos.map(({ lagMs }) => lagMs)) / 1000,
  );
  const up = gauge('gortex_peer_up', 'Whether a peer answers.', 'peer');
  for (const { name, isUp } of peers) up.set({ peer: name }, Number(isUp));
  const expiry = gauge(
    'gortex_certificate_expiry_timestamp_seconds',
    'When a certificate in use expires.',
    'use',
  );
  for (const { use, notAfter } of certificates) expiry.set({ use }, notAfter.getTime() / 1000);
  gauge('process_resident_memory_bytes', 'Resident memory.').set(process.memoryUsage.rss());
  return registry;
}
