export * from '../contract-row.ts';
export * from '../index-rows.ts';
export * from './index-writer.ts';
export { readFingerprint, readIndexedFiles } from './indexed-files.ts';
