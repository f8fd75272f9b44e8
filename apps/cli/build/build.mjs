// `npm run build`, and the first half of `npm test`.
import { ensureBuilt } from './ensure-built.mjs';

ensureBuilt({ native: true });
