import type { SourceFile } from '../../resolver/source-file.ts';

/** Remembers something that depends on a file's facts alone, for as long as the file lives. */
export function oncePerFile<T extends object>(
  read: (file: SourceFile) => T,
): (file: SourceFile) => T {
  const known = new WeakMap<SourceFile, T>();
  return (file) => {
    let value = known.get(file);
    if (!value) known.set(file, (value = read(file)));
    return value;
  };
}
