export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** "1 repo", "1,200 repos". */
export function quantity(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
