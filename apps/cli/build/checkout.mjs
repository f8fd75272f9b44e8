import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(import.meta.url), '../../../..');
export const dist = join(root, 'dist');

export function readManifest(folder) {
  return JSON.parse(readFileSync(resolve(root, folder, 'package.json'), 'utf8'));
}
