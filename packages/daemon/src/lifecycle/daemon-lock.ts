import { statSync, truncateSync } from 'node:fs';
import Database from 'better-sqlite3';

export interface DaemonLock {
  /** False once the file is deleted, after which another daemon can lock a new one. */
  isInPlace(): boolean;
  release(): void;
}

/**
 * Takes the home's lock, or returns nothing if another process holds it. Node has no `flock`, so
 * this borrows SQLite's file lock: the kernel drops it when its holder dies, and it is never stale.
 */
export function tryLock(path: string): DaemonLock | undefined {
  const database = new Database(path, { timeout: 0 });
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    const { ino } = statSync(path);
    return {
      isInPlace: () => statSync(path, { throwIfNoEntry: false })?.ino === ino,
      release: () => void database.close(),
    };
  } catch (error) {
    database.close();
    if (!(error instanceof Database.SqliteError)) throw error;
    if (error.code === 'SQLITE_BUSY') return undefined;
    if (error.code !== 'SQLITE_NOTADB') throw error;
    truncateSync(path);
    return tryLock(path);
  }
}
