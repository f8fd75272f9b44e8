import { readFileSync, statSync } from 'node:fs';
import { decodeText } from './file-content.ts';
import { maxFileBytes } from './limits.ts';

/** The text of an ignore file or the like, unless it is absent, unreadable, huge or a device. */
export function readSettingsFile(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= maxFileBytes
      ? decodeText(readFileSync(path))
      : undefined;
  } catch {
    return undefined;
  }
}
