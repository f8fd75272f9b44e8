/** Rows as an aligned Markdown table, of which the first is the header. */
export function markdownTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]!.map((_, column) =>
    Math.max(3, ...rows.map((row) => row[column]!.length)),
  );
  const [header, ...body] = rows.map((row) =>
    row.map((cell, column) => cell.padEnd(widths[column]!)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  return [header!, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
