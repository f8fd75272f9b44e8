import { fileURLToPath } from 'node:url';

/** The absolute path of something under deploy/. */
export function deployed(path: string): string {
  return fileURLToPath(new URL(`../../deploy/${path}`, import.meta.url));
}
