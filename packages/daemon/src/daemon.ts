import { createMergedReader, type GraphReader } from '@gortex/core-graph';
import pLimit from 'p-limit';
import { AuditLog } from './access/audit-log.ts';
import { Monitor } from './access/monitor.ts';
import { TrackRequests } from './access/track-requests.ts';
import type { Config } from './config/config.ts';
import type { ConfigFile } from './config/config-file.ts';
import { loadConfig, openConfigFile } from './config/load-config.ts';
import { networkSettings } from './config/network-settings.ts';
import { listWorktrees } from './git/worktrees.ts';
import type { Editor } from './editing/editor.ts';
import { recoverWrites } from './editing/journal.ts';
import type { Home } from './home.ts';
import { httpSettings } from './http/http-settings.ts';
import type { HttpListener } from './http/index.ts';
import type { Log } from './lifecycle/log.ts';
import { MemoryShares } from './memory/memory-shares.ts';
import { removeUnusedClones } from './mirrors/clone.ts';
import { FetchPool } from './mirrors/fetch-pool.ts';
import { ownRepos } from './mirrors/shard.ts';
import { loadTls, Network } from './network/network.ts';
import type { NoteStore } from './notes/note-store.ts';
import { removeUnusedIndexes } from './repos/repo-files.ts';
import { RepoSet } from './repos/repo-set.ts';
import type { TrackedRepo } from './repos/tracked-repo.ts';
import type { StartOptions, TrackRequest } from './socket/operations.ts';

export interface DaemonSetup {
  readonly home: Home;
  readonly log: Log;
  readonly options: StartOptions;
  readonly detached: boolean;
}

/** The state of a running daemon: its repos and its peers, which follow its settings. */
export class Daemon {
  readonly setup: DaemonSetup;
  readonly repos: RepoSet;
  /** The daemon's own repos: all of them, unless the caller has a list of groups. */
  readonly local: GraphReader;
  readonly network: Network;
  readonly audit: AuditLog;
  readonly monitor: Monitor;
  readonly trackRequests = new TrackRequests();
  http: HttpListener | undefined;
  readonly #memory = new MemoryShares();
  readonly #oneAtATime = pLimit(1);
  readonly #fetches = new FetchPool();
  #editor: Promise<Editor> | undefined;
  #notes: Promise<NoteStore> | undefined;

  static async start(setup: DaemonSetup): Promise<Daemon> {
    const config = await loadConfig(setup.home);
    try {
      recoverWrites(setup.home.journal);
    } catch (error) {
      setup.log.error(
        { err: error },
        'an interrupted write is not undone; the next one tries again',
      );
    }
    const roots = ownRepos(config, setup.options.shard).map(({ root }) => root);
    removeUnusedIndexes(setup.home, [...roots, ...roots.flatMap(listWorktrees)]);
    await removeUnusedClones(setup.home.root, roots);
    const daemon = new Daemon(setup);
    await daemon.#follow(config);
    const settings = networkSettings(setup.home, config, setup.options);
    if (setup.options.tlsDir !== undefined) await loadTls(settings.tlsDir);
    // A peer is never the operator, even if its call were to come without groups.
    const shared = createMergedReader({
      members: ({ groups = [] }) => daemon.repos.membersFor({ groups }),
    });
    await daemon.network.start(settings, shared);
    await daemon.#serveHttp(config);
    return daemon;
  }

  private constructor(setup: DaemonSetup) {
    this.setup = setup;
    this.audit = new AuditLog(setup.home.audit, {
      onError: (error) => setup.log.error({ err: error }, 'the audit log cannot be written'),
    });
    this.monitor = new Monitor(this.audit);
    this.local = createMergedReader({ members: (caller) => this.repos.membersFor(caller) });
    this.network = new Network(this.local, setup.log, this.monitor);
    this.repos = new RepoSet({
      ...setup,
      ...this.#memory.parts,
      daemonName: () => this.network.name,
      fetches: this.#fetches,
      foreground: pLimit(2),
      background: pLimit(1),
    });
  }

  /** Reads config.yaml again, saves an edit to it if there is one, and follows what it then says. */
  configure(edit?: (file: ConfigFile) => void): Promise<void> {
    return this.#oneAtATime(() => this.#configure(edit));
  }

  /** Adds repos. `begin` gets each before config.yaml is even read, so that indexing starts first. */
  track({ roots, settings }: TrackRequest, begin: (repo: TrackedRepo) => void): Promise<void> {
    return this.#oneAtATime(async () => {
      const before = this.repos.all.map(({ entry }) => entry);
      try {
        for (const root of new Set(roots)) begin(this.repos.open(root));
        await this.#configure((file) => roots.forEach((root) => file.setRepo(root, settings)));
      } catch (error) {
        await this.repos.apply(before);
        throw error;
      }
    });
  }

  /** Loaded by the first write, so that starting does not wait for it. */
  editor(): Promise<Editor> {
    return (this.#editor ??= import('./editing/editor.ts').then(({ Editor }) => new Editor(this)));
  }

  notes(): Promise<NoteStore> {
    const path = this.setup.home.notes;
    return (this.#notes ??= import('./notes/note-store.ts').then(
      ({ NoteStore }) => new NoteStore(path),
    ));
  }

  async close(): Promise<void> {
    (await this.#editor)?.close();
    // Requests under way still need the peers and the indexes.
    await this.http?.close();
    await Promise.all([this.network.close(), this.repos.close()]);
  }

  async #serveHttp(config: Config): Promise<void> {
    const settings = httpSettings(config, this.setup.options);
    if (!settings) return;
    const { daemonBackend, serveHttp } = await import('./http/index.ts');
    this.http = await serveHttp(this.setup.home, settings, daemonBackend(this));
  }

  async #configure(edit?: (file: ConfigFile) => void): Promise<void> {
    const file = await openConfigFile(this.setup.home);
    edit?.(file);
    if (edit) file.save();
    await this.#follow(file.config);
    this.repos.refreshNew();
  }

  async #follow(config: Config): Promise<void> {
    this.#memory.limitTo(config.memoryMb);
    const repos = ownRepos(config, this.setup.options.shard);
    this.#fetches.settings = config.mirrors;
    await this.repos.apply(repos);
    await this.network.apply(networkSettings(this.setup.home, config, this.setup.options));
  }
}
