/** A claim that a call resolves to a definition. Paths start with the name of their repo. */
export interface Edge {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly targetFile: string;
  readonly targetLine: number;
}

/** Reads the output of `gortex export --format calls`. Lines without a target claim nothing. */
export function parseEdges(jsonLines: string): Edge[] {
  return jsonLines
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line))
    .filter(({ targetFile }) => targetFile)
    .map(({ repo, file, line, name, targetRepo = repo, targetFile, targetLine }) => ({
      file: `${repo}/${file}`,
      line,
      name: lastName(name),
      targetFile: `${targetRepo}/${targetFile}`,
      targetLine,
    }));
}

/** `new a.b.Foo<T>` and `a::foo::<T>` are read as `Foo` and `foo`. */
function lastName(name: string): string {
  return (
    name
      .replace(/(::)?<[^.]*>$/, '')
      .match(/[#\p{L}\p{N}_$]+/gu)
      ?.at(-1) ?? name
  );
}
