import type { Database } from 'better-sqlite3';
import { symbolKey } from '../index-rows.ts';
import type { Tables } from '../schema.ts';
import { BulkInsert, type Value } from './bulk-insert.ts';
import type { Numbering } from './dictionary.ts';
import { RowLoader, type RowSink } from './row-loader.ts';

/** Rows on their way into one table, held back so that they can be compared with those there. */
class TableRows implements RowSink {
  readonly table: keyof Tables;
  readonly columns: readonly string[];
  readonly rows: Value[][] = [];

  constructor(table: keyof Tables, columns: readonly string[]) {
    this.table = table;
    this.columns = columns;
  }

  add(...values: Value[]): void {
    this.rows.push(values);
  }

  flush(): void {}

  /** Whether they are just what the table holds, or what it holds of one file. */
  areStored(database: Database, fileId?: number): boolean {
    const stored = database
      .prepare<[], Value[]>(
        `SELECT ${this.columns.join()} FROM ${this.table} ${whereFile(fileId)} ORDER BY rowid`,
      )
      .raw()
      .all();
    return (
      stored.length === this.rows.length &&
      stored.every((row, index) => row.every((cell, column) => cell === this.rows[index]![column]))
    );
  }

  insert(database: Database): void {
    const insert = new BulkInsert(database, this.table, this.columns as never[]);
    for (const row of this.rows) insert.add(...row);
    insert.flush();
  }
}

/** For the tables whose row ids are ranged by file. */
export function whereFile(fileId: number | undefined): string {
  if (fileId === undefined) return '';
  return `WHERE rowid >= ${symbolKey(fileId, 0)} AND rowid < ${symbolKey(fileId + 1, 0)}`;
}

/** The rows that a whole index would be given for whatever `load` adds, by table. */
export function encodeRows(
  numbering: Numbering,
  load: (loader: RowLoader) => void,
): (table: keyof Tables) => TableRows {
  const tables = new Map<keyof Tables, TableRows>();
  const loader = new RowLoader(numbering, (table, columns) => {
    const rows = new TableRows(table, columns);
    tables.set(table, rows);
    return rows;
  });
  load(loader);
  loader.flush();
  return (table) => tables.get(table)!;
}
