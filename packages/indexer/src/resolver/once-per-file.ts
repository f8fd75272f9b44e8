import { remember } from './remember.ts';
import type { SourceFile } from './source-file.ts';

/** Remembers something that depends on a file's facts alone, for as long as the file lives. */
export function oncePerFile<T>(read: (file: SourceFile) => T): (file: SourceFile) => T {
  const known = new WeakMap<SourceFile, T>();
  return (file) => remember(known, file, read);
}
