import type { FileRow } from '../index-rows.ts';
import { openDatabase } from '../open-database.ts';
import type { Tables } from '../schema.ts';

type StoredFile = Tables['files'] & { readonly facts?: Uint8Array | null };

export function toFileRow(file: StoredFile): FileRow {
  return {
    ...file,
    language: file.language ?? undefined,
    problem: file.problem ?? undefined,
    facts: file.facts ?? undefined,
  };
}

/** The files of the last index with their cached facts, or none if that index cannot be used. */
export function readIndexedFiles(path: string): FileRow[] {
  const files = openDatabase(path, (database) => {
    const rows = database
      .prepare<[], StoredFile>(
        'SELECT files.*, bytes AS facts FROM files LEFT JOIN facts ON fileId = id ORDER BY id',
      )
      .all();
    database.close();
    return rows;
  });
  return files?.map(toFileRow) ?? [];
}
