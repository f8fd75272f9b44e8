type Area = 'localStorage' | 'sessionStorage';

// A browser that is set to keep no site data throws on any use. The page then works without it.

export function recall(area: Area, key: string): string {
  try {
    return window[area].getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** An empty value removes the key. */
export function keep(area: Area, key: string, value: string): void {
  try {
    if (value) window[area].setItem(key, value);
    else window[area].removeItem(key);
  } catch {
    // It lasts until the next reload.
  }
}
