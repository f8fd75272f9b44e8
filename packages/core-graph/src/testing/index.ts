export * from './conformance.ts';
export * from './generate-repos.ts';
export * from './questions.ts';
export type { FileSpec, RepoSpec, SymbolSpec } from './repo-spec.ts';
export * from './shop-repo.ts';
export * from './test-repo.ts';
export * from './watched-member.ts';
