// Node's module hooks. Imports name their `.ts` files in full, so only loading needs one.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../../', import.meta.url);
const read = (url) => readFileSync(new URL(url, root), 'utf8');

/** A change to this file or to the version of esbuild starts a new folder. */
const compilerId = hash('sha1', read(import.meta.url) + read('node_modules/esbuild/package.json'));
const cache = fileURLToPath(new URL(`node_modules/.cache/gortex/tests-${compilerId}/`, root));
mkdirSync(cache, { recursive: true });

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const text = read(url);
  const compiled = cache + hash('sha1', url + text);
  if (!existsSync(compiled)) {
    // Another test's process may be reading it meanwhile.
    writeFileSync(`${compiled}.${process.pid}`, await compile(url, text));
    renameSync(`${compiled}.${process.pid}`, compiled);
  }
  return { format: 'module', source: readFileSync(compiled, 'utf8'), shortCircuit: true };
}

async function compile(url, text) {
  const { transform } = await import('esbuild');
  const { code } = await transform(text, {
    loader: 'ts',
    target: 'node20.19',
    sourcefile: url,
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return code;
}
