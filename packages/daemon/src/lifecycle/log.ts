import { renameSync, statSync } from 'node:fs';
import pino from 'pino';

export type Log = pino.Logger;

const maxLogBytes = 8 * 1024 * 1024;

/** Logs lines of JSON to the home's log, and in the foreground to stderr as well. */
export function openLog(path: string, detached: boolean): Log {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size > maxLogBytes) renameSync(path, `${path}.1`);
  const file = pino.destination({ dest: path, sync: true, mode: 0o600, maxLength: maxLogBytes });
  // A full disk loses log lines, and must not end the daemon.
  file.on('error', () => undefined);
  return pino(
    {
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    detached ? file : pino.multistream([file, process.stderr]),
  );
}
