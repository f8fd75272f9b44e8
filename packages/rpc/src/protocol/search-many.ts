import type { ReaderMethod } from '@gortex/core-graph';
import type { MethodDefinition } from '@grpc/proto-loader';
import { methodDefinition } from './graph-service.ts';

/** The queries that go to every daemon, and mostly cost less than the call that carries them. */
const searchMethods = ['searchSymbols', 'findSymbols'] as const;
export type SearchMethod = (typeof searchMethods)[number];

export function isSearch(method: ReaderMethod): method is SearchMethod {
  return searchMethods.some((each) => each === method);
}

export type Search = { readonly requestId: string } & {
  readonly [Method in SearchMethod]?: object | null;
};

export interface SearchOutcome {
  readonly index: number;
  readonly page?: object | null | undefined;
  readonly catalogTag?: string | undefined;
  readonly error?: string;
  readonly message?: string;
}

export interface SearchManyRequest {
  readonly searches: readonly Search[];
}

export interface SearchManyResponse {
  readonly outcomes: readonly SearchOutcome[];
}

export const searchMany = methodDefinition('searchMany') as MethodDefinition<
  SearchManyRequest,
  SearchManyResponse,
  SearchManyRequest,
  SearchManyResponse
>;
