// `npm start -- ARGS` is `gortex ARGS`, and without arguments `gortex demo`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from './checkout.mjs';
import { ensureBuilt } from './ensure-built.mjs';

ensureBuilt({ native: true });

const program = join(dist, 'gortex.js');
const given = process.argv.slice(2);
process.argv = [process.execPath, program, ...(given.length > 0 ? given : ['demo'])];
// npm moves to the top of the checkout, but paths are meant from where the user stood.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(program).href);
