/** A name as a file system that ignores case compares it. HFS+ also skips invisible characters. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toUpperCase()
    .toLowerCase();
}
