import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describeError, GortexError } from '../gortex-error.ts';
import { formatVersion } from './schema.ts';

/** Whether an error means that the file is broken, as opposed to locked or out of reach. */
export function isDamage(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

/**
 * Opens an index and gives it to `read`, which then owns the connection. Gives `undefined` for a
 * file that has to be rebuilt: missing, of another format, or damaged. Any other failure, such as a
 * lock, throws, because a rebuild would not cure it.
 */
export function openDatabase<Result>(
  path: string,
  read: (database: Database.Database) => Result,
): Result | undefined {
  if (!existsSync(path)) return undefined;
  let database: Database.Database | undefined;
  try {
    database = new Database(path, { readonly: true, timeout: 500 });
    // One transaction for the life of the connection: it sees one generation whatever is committed
    // meanwhile, and taking a lock for each statement costs more than most statements do.
    database.exec('BEGIN');
    if (database.pragma('user_version', { simple: true }) === formatVersion) return read(database);
  } catch (error) {
    if (!isDamage(error)) {
      database?.close();
      throw new GortexError(
        'unavailable',
        `Cannot read the index ${path} (${describeError(error)}); check its permissions, and close any program that holds it.`,
        { cause: error },
      );
    }
  }
  database?.close();
  return undefined;
}
