// What npm runs before it packs this checkout, which it also does to install from a git URL.
import { ensureBuilt } from './ensure-built.mjs';

// pnpm runs this after every install, including the one that `ensureBuilt` starts.
const underPnpm = /pnpm[^/]*$/.test(process.env.npm_execpath ?? '');
if (!underPnpm) ensureBuilt({ native: false });
