import { GortexError } from '../gortex-error.ts';
import type { ErrorCode } from '../gortex-error.ts';
import { ask, createReader } from '../reader/graph-reader.ts';
import type { ReaderMethod } from '../reader/graph-reader.ts';
import type { Member } from '../reader/member.ts';

export interface WatchedMember extends Member {
  /** The queries that it was sent, catalogs aside. */
  readonly calls: ReaderMethod[];
  /** While set, every query but the catalog fails with this code, as a peer that just died does. */
  failsWith: ErrorCode | undefined;
}

export function watched(member: Member, failsWith?: ErrorCode): WatchedMember {
  const watcher: WatchedMember = {
    ...member,
    calls: [],
    failsWith,
    reader: createReader(async (method, request, context) => {
      if (method !== 'catalog') {
        watcher.calls.push(method);
        if (watcher.failsWith) throw new GortexError(watcher.failsWith, 'No answer.');
      }
      return ask(member.reader, method, request, context);
    }),
  };
  return watcher;
}
