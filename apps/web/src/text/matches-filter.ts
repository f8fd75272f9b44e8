/** Whether each word of a filter is in one of the fields, in any case. */
export function matchesFilter(filter: string, fields: readonly string[]): boolean {
  const text = fields.join(' ').toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
