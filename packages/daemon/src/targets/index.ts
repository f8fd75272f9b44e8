export { resolveRoot } from './resolve-root.ts';
export { resolveTargets } from './resolve-targets.ts';
