import { existsSync } from 'node:fs';
import { GortexError, toGortexError } from '@gortex/core-graph';
import { currentBuild } from '../current-build.ts';
import { Daemon, type DaemonSetup } from '../daemon.ts';
import type { Home } from '../home.ts';
import { approvalOperations } from '../operations/approval-operations.ts';
import { daemonOperations } from '../operations/daemon-operations.ts';
import { peerOperations } from '../operations/peer-operations.ts';
import { queryOperations } from '../operations/query-operations.ts';
import { repoOperations } from '../operations/repo-operations.ts';
import type { StartOptions } from '../socket/operations.ts';
import type { LaunchReport } from '../socket/protocol.ts';
import { listenOnSocket } from '../socket/socket-server.ts';
import { tryLock } from './daemon-lock.ts';
import { openLog } from './log.ts';

const homeCheckIntervalMs = 2000;
const closeTimeoutMs = 3000;

/** Makes this process the daemon of a home. It returns once that serves, and exits when it stops. */
export async function runDaemon(home: Home, options: StartOptions): Promise<void> {
  const launch = process.send ? process.env['GORTEX_LAUNCH'] : undefined;
  if (!launch) return serve(home, options, false);

  if (launch === 'attached') process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  const report = await serve(home, options, true).then(
    (): LaunchReport => ({ kind: 'ready' }),
    (error: unknown): LaunchReport => {
      const { code, message } = toGortexError(error);
      return error instanceof HomeTaken ? { kind: 'taken' } : { kind: 'error', code, message };
    },
  );
  process.send?.(report, () => report.kind === 'ready' || process.exit(1));
}

class HomeTaken extends GortexError {
  constructor(home: Home) {
    super(
      'conflict',
      `a daemon is already running in ${home.root}; stop it with \`gortex daemon stop\``,
    );
  }
}

async function serve(home: Home, options: StartOptions, detached: boolean): Promise<void> {
  const { version } = currentBuild();
  const lock = tryLock(home.lock);
  if (!lock) throw new HomeTaken(home);
  process.umask(0o077);
  const log = openLog(home.log, detached);
  const setup: DaemonSetup = { home, log, options, detached };
  const daemon = await Daemon.start(setup);

  const handlers = {
    ...daemonOperations(daemon, () => stop('asked to')),
    ...repoOperations(daemon),
    ...approvalOperations(daemon),
    ...peerOperations(daemon),
    ...queryOperations(daemon),
  };
  const listen = () => listenOnSocket({ path: home.socket, handlers, detached, log });
  let server = await listen();
  let stopping = false;

  function stop(reason: string): void {
    if (stopping) return;
    stopping = true;
    log.info({ reason }, 'stopping');
    // Closing deletes the socket, which in a home made anew is another daemon's.
    if (lock?.isInPlace()) server.close();
    // Open connections end with the process, which is how `daemon stop` knows that it is gone.
    const exit = () => {
      lock?.release();
      process.exit(0);
    };
    daemon.close().then(exit, exit);
    setTimeout(exit, closeTimeoutMs);
  }

  /** A daemon that nobody can reach would still hold the lock, or live on in a deleted home. */
  async function checkHome(): Promise<void> {
    if (!lock?.isInPlace()) return stop('its home was deleted');
    if (stopping || existsSync(home.socket)) return;
    server.close();
    server = await listen();
  }

  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => stop(signal));
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  setInterval(
    () => void checkHome().catch(() => stop('its socket was deleted')),
    homeCheckIntervalMs,
  );
  log.info(
    {
      version,
      name: daemon.network.name,
      socket: home.socket,
      listen: daemon.network.address,
      http: daemon.http?.url,
      http_token_file: daemon.http?.tokenFile,
    },
    'started',
  );
  daemon.repos.refreshNew();
}
