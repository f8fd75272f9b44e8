export interface KeyMatch {
  readonly key: string;
  /** What the key's `*` stands for. */
  readonly star: string;
}

/** Matches as `paths`, `exports` and `imports` do: an exact key, or else the longest prefix. */
export function matchKey(keys: readonly string[], specifier: string): KeyMatch | undefined {
  let best: KeyMatch | undefined;
  for (const key of keys) {
    if (key === specifier) return { key, star: '' };
    const star = key.indexOf('*');
    if (star < 0 || (best && best.key.indexOf('*') >= star)) continue;
    const suffix = key.slice(star + 1);
    if (specifier.startsWith(key.slice(0, star)) && specifier.endsWith(suffix)) {
      best = { key, star: specifier.slice(star, specifier.length - suffix.length) };
    }
  }
  return best;
}
