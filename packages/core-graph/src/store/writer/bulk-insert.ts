import type { Database, Statement } from 'better-sqlite3';
import type { Tables } from '../schema.ts';

export type Value = string | number | Uint8Array | null;

const rowsPerStatement = 100;

/** Inserts rows a hundred to a statement, which is several times faster than one at a time. */
export class BulkInsert<Table extends keyof Tables> {
  readonly #prepare: (rows: number) => Statement<Value[]>;
  readonly #width: number;
  #full: Statement<Value[]> | undefined;
  #values: Value[] = [];

  constructor(
    database: Database,
    table: Table,
    columns: readonly (keyof Tables[Table] & string)[],
  ) {
    const row = `(${columns.map(() => '?').join()})`;
    this.#width = columns.length;
    // OR FAIL spares SQLite the journal that it would keep to undo half a statement.
    this.#prepare = (rows) =>
      database.prepare(
        `INSERT OR FAIL INTO ${table} (${columns.join()}) VALUES ${Array(rows).fill(row).join()}`,
      );
  }

  /** Takes one value for each column, in order. */
  add(...values: Value[]): void {
    if (this.#values.push(...values) < rowsPerStatement * this.#width) return;
    this.#run((this.#full ??= this.#prepare(rowsPerStatement)));
  }

  flush(): void {
    if (this.#values.length > 0) this.#run(this.#prepare(this.#values.length / this.#width));
  }

  #run(statement: Statement<Value[]>): void {
    statement.run(...this.#values);
    this.#values = [];
  }
}
