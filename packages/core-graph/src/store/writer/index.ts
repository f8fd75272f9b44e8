export * from '../index-rows.ts';
export * from './index-writer.ts';
export { readIndexedFiles } from './indexed-files.ts';
