import { join } from 'node:path';
import Database from 'better-sqlite3';
import { indexRepo, type IndexOptions } from '../../packages/indexer/src/index.ts';
import { createFolder, createRepo } from '../support/folders.ts';

/** A repo and the place for its store, indexed by the bundled indexer process. */
export function createIndexedRepo(files: Record<string, string | Uint8Array>) {
  const root = createRepo('repo', files);
  const storePath = join(createFolder(), 'index.db');

  function query(sql: string) {
    const database = new Database(storePath);
    try {
      const statement = database.prepare(sql);
      return statement.reader ? statement.raw().all() : [statement.run()];
    } finally {
      database.close();
    }
  }

  return {
    root,
    storePath,
    query,
    index: (options: Partial<IndexOptions> = {}) => indexRepo({ root, storePath, ...options }),
    symbols: () =>
      query("SELECT name FROM symbols WHERE qualifiedName IS NOT '' ORDER BY key").flat(),
    problems: () =>
      Object.fromEntries(query('SELECT path, problem FROM files WHERE problem NOT NULL')),
  };
}
