import { existsSync, readdirSync } from 'node:fs';

/** The names in a folder, which has none until it is made. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}
