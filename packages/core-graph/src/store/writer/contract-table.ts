import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import { contractRoles } from '../../contracts/contract-id.ts';
import type { ContractRow } from '../contract-row.ts';
import { BulkInsert } from './bulk-insert.ts';

const columns = ['symbol', 'role', 'contract', 'framework', 'name', 'line', 'column'] as const;

/**
 * Makes these the contract rows of an index, and tells whether they differ from those it had. They
 * are replaced as a whole, since a constant in one file may decide the contracts of any other.
 */
export function replaceContracts(database: Database, rows: readonly ContractRow[]): boolean {
  const cells = rows.map((row) =>
    columns.map((column) => (column === 'role' ? contractRoles.indexOf(row.role) : row[column])),
  );
  const stored = database.prepare(`SELECT ${columns.join()} FROM contracts ORDER BY rowid`).raw();
  if (isDeepStrictEqual(stored.all(), cells)) return false;
  database.exec('DELETE FROM contracts');
  const insert = new BulkInsert(database, 'contracts', columns);
  for (const row of cells) insert.add(...row);
  insert.flush();
  return true;
}
