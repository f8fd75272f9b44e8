import { repoStates, type RepoState } from '@gortex/core-graph';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { ToolUse } from '../channel.ts';

/** How a process is at the moment of a scrape. */
export interface Vitals {
  /** Only those that the scraper may read. They are counted, and never named. */
  readonly repos: readonly { readonly state: RepoState; readonly lagMs: number }[];
  /** Those of them that are mirrors. The age is that of the last fetch that succeeded. */
  readonly mirrors: readonly { readonly fetchAgeMs: number; readonly isFailing: boolean }[];
  readonly peers: readonly { readonly name: string; readonly isUp: boolean }[];
  readonly certificates: readonly { readonly use: string; readonly notAfter: Date }[];
  readonly isConfigApplied: boolean;
}

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];
/** Peers that have left are dropped at each scrape. This bounds a process that nobody scrapes. */
const maxTimedPeers = 1024;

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
  readonly #timedPeers = new Set<string>();
  readonly #grpcSeconds = new Histogram({
    ...this.#describe('grpc_duration_seconds', 'How long calls from peers took.', ['method']),
    buckets,
  });
  readonly #grpcCalls = new Counter(
    this.#describe('grpc_calls_total', 'Calls from peers, as ok or the code of an error.', [
      'method',
      'outcome',
    ]),
  );
  readonly #refusals = new Counter(
    this.#describe('refusals_total', 'Requests that were turned away.', ['channel']),
  );

  toolUsed({ tool, outcome, durationMs }: ToolUse): void {
    this.#toolSeconds.observe({ tool }, durationMs / 1000);
    this.#toolCalls.inc({ tool, outcome });
  }

  peerQueried(peer: string, durationMs: number): void {
    if (this.#timedPeers.size < maxTimedPeers) this.#timedPeers.add(peer);
    if (this.#timedPeers.has(peer)) this.#peerSeconds.observe({ peer }, durationMs / 1000);
  }

  callServed(method: string, outcome: string, durationMs: number): void {
    this.#grpcSeconds.observe({ method }, durationMs / 1000);
    this.#grpcCalls.inc({ method, outcome });
  }

  refused(channel: string): void {
    this.#refusals.inc({ channel });
  }

  render(vitals: Vitals): Promise<string> {
    const present = new Set(vitals.peers.map(({ name }) => name));
    for (const peer of this.#timedPeers) {
      if (present.has(peer)) continue;
      this.#timedPeers.delete(peer);
      this.#peerSeconds.remove({ peer });
    }
    return Registry.merge([this.#registry, gaugesOf(vitals)]).metrics();
  }

  #describe<Label extends string>(name: string, help: string, labelNames: Label[]) {
    return { name: `gortex_${name}`, help, labelNames, registers: [this.#registry] };
  }
}

/** Made for each scrape, since scrapers with different groups see different repos. */
function gaugesOf({ repos, mirrors, peers, certificates, isConfigApplied }: Vitals): Registry {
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
  gauge('gortex_mirror_fetch_age_seconds', 'The longest that a mirror has gone unfetched.').set(
    Math.max(0, ...mirrors.map(({ fetchAgeMs }) => fetchAgeMs)) / 1000,
  );
  gauge('gortex_mirrors_failing', 'Mirrors whose last fetch failed.').set(
    mirrors.filter(({ isFailing }) => isFailing).length,
  );
  gauge('gortex_config_last_reload_successful', 'Whether config.yaml is in force.').set(
    Number(isConfigApplied),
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
