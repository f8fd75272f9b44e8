export * from './gortex-error.ts';
export * from './vocabulary.ts';
