export * from '../repo/repo-reader.ts';
export { Sieve } from '../repo/sieve/sieve.ts';
export { openStore } from './store.ts';
export type { Store, StoreSummary } from './store.ts';
export * from './writer/index.ts';
