import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { dist, root } from './checkout.mjs';

/** Builds the fleet page into dist/page, and gives the files that went into it. */
export async function bundlePage() {
  const outdir = join(dist, 'page');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [
      { in: 'apps/web/src/main.tsx', out: 'page' },
      { in: 'apps/web/src/styles/index.css', out: 'page' },
    ],
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome123', 'firefox120', 'safari17.5'],
    metafile: true,
    logLevel: 'warning',
  });
  cpSync(join(root, 'apps/web/public'), outdir, { recursive: true });
  return Object.keys(metafile.inputs).map((path) => join(root, path));
}
