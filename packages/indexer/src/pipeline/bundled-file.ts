import { fileURLToPath } from 'node:url';

// Node 20 cannot start a thread from TypeScript, so tests that run from source also use dist/.
const dist = new URL(import.meta.url.endsWith('.ts') ? '../../../../dist/' : './', import.meta.url);

/** The path of a file that the build puts in dist/. */
export function bundledFile(name: string): string {
  return fileURLToPath(new URL(name, dist));
}
