// Frameworks that work alike share a shape, and each is a table for it.
export * from '../index.ts';
export * from './chains.ts';
export * from './client-rule.ts';
export * from './controller-rule.ts';
export { withBases } from './heirs.ts';
export * from './methods.ts';
export * from './parts.ts';
export * from './queues.ts';
export * from './resources.ts';
export * from './router-rule.ts';
export * from './table.ts';
export * from './topic-rule.ts';
