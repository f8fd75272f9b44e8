interface Lines {
  readonly startLine: number;
  readonly endLine: number;
}

/** For asking a file's symbols about many lines: gives those around a line, the innermost first. */
export function innermostFirst<Symbol extends Lines>(
  symbols: readonly Symbol[],
): (line: number) => Symbol[] {
  const sorted = symbols.toSorted((a, b) => a.endLine - a.startLine - (b.endLine - b.startLine));
  return (line) => sorted.filter(({ startLine, endLine }) => startLine <= line && line <= endLine);
}
