export { openStore } from '@gortex/core-graph/store';
export { createIndexReader } from './index-reader.ts';
