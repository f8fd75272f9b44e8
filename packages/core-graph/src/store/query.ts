import type { Database } from 'better-sqlite3';
import {
  DummyDriver,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Compilable, CompiledQuery, RawBuilder } from 'kysely';
import type { Tables } from './schema.ts';

// kysely builds and types the queries. They run on better-sqlite3 directly, so that each is
// compiled once for the process and prepared once for a store, and a walk needs no promise per row.
const builder = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (database) => new SqliteIntrospector(database),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

/** Stands for the next argument of the query, in the order of its SQL text. */
export function argument<Value>(): RawBuilder<Value> {
  return sql<Value>`?`;
}

export type Query<Row> = (database: Database, ...values: (string | number)[]) => Row[];

/** Every value in the query must be an {@link argument} or a literal. */
export function defineQuery<Row>(build: (tables: Kysely<Tables>) => Compilable<Row>): Query<Row> {
  let compiled: CompiledQuery<Row> | undefined;
  const prepared = new WeakMap<Database, (values: unknown[]) => Row[]>();
  return (database, ...values) => {
    let run = prepared.get(database);
    if (!run) {
      compiled ??= build(builder).compile();
      prepared.set(database, (run = prepare<Row>(database, compiled.sql)));
    }
    return run(values);
  };
}

/** Naming the columns here is a third faster than having the native module do it. */
function prepare<Row>(database: Database, text: string): (values: unknown[]) => Row[] {
  const statement = database.prepare<unknown[], unknown[]>(text).raw();
  const columns = statement.columns().map(({ name }) => name);
  const toRow = (cells: unknown[]) => {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < columns.length; index++) row[columns[index]!] = cells[index];
    return row as Row;
  };
  return (values) => statement.all(...values).map(toRow);
}
