export * from './index-rows.ts';
