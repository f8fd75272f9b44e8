import { describeError, toGortexError } from '../gortex-error.ts';
import type { ErrorCode } from '../gortex-error.ts';
import type { Member } from '../reader/member.ts';
import type { Gap, GapReason } from '../records/coverage.ts';

const reasons: Record<ErrorCode, GapReason> = {
  unavailable: 'down',
  cancelled: 'down',
  timeout: 'slow',
  refused: 'refused',
  incompatible: 'incompatible',
  not_found: 'stale',
  usage: 'malformed',
  invalid: 'malformed',
  conflict: 'malformed',
  limit: 'limit',
  internal: 'malformed',
};

/** Why a peer that fails with this code is missing from an answer. */
export function gapReasonOf(code: ErrorCode): GapReason {
  return reasons[code];
}

/** The gap left by a member that threw. It names no repos yet. */
export function failureGap({ name, peer }: Member, error: unknown): Gap {
  if (peer) {
    const { code, message } = toGortexError(error);
    return { reason: gapReasonOf(code), peer: name, repos: [], detail: message };
  }
  // The message of a system error holds a path on this host, which a peer must not learn.
  const cause =
    error instanceof Error && 'syscall' in error && 'code' in error ? error.code : error;
  return {
    reason: 'failed',
    peer: '',
    repos: [],
    detail: `The query failed: ${describeError(cause)}`,
  };
}
