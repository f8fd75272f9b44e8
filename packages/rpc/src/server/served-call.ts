import type { Answer, AnswerOf, ErrorCode, ReaderMethod } from '@gortex/core-graph';

/** A call that was answered or turned away. It holds no text of the request or the answer. */
export interface ServedCall {
  /** The name in the caller's certificate, or empty if it showed no valid one. */
  readonly caller: string;
  readonly groups: readonly string[];
  readonly address: string;
  /** `handshake` for a connection that ended before its first call. */
  readonly method: string;
  /** `throttled` when the caller is past its limits. */
  readonly outcome: 'ok' | 'throttled' | ErrorCode;
  /** The repos that the answer has rows from. */
  readonly repos: readonly string[];
  readonly requestId?: string | undefined;
  /** Absent for a call that was turned away. */
  readonly durationMs?: number;
}

export type CallListener = (call: ServedCall) => void;

export function reposIn(answer: Answer | AnswerOf<ReaderMethod>): string[] {
  if ('repos' in answer) return answer.repos.map(({ name }) => name);
  return answer.coverage.sources.map(({ repo }) => repo);
}
