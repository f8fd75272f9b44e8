import { type CallContext, GortexError, toGortexError } from '@gortex/core-graph';
import { type ClientReadableStream, type Metadata, status, type StatusObject } from '@grpc/grpc-js';
import { assertRevision, metadataKeys, readValue } from '../protocol/metadata.ts';
import type { SearchManyResponse, SearchMethod, SearchOutcome } from '../protocol/search-many.ts';
import { statedError } from '../protocol/statuses.ts';
import { cancellation, onAbort } from './cancellation.ts';

/** A reply whose fields are yet to be checked. */
export interface Response {
  readonly message: unknown;
  readonly catalogTag: string | undefined;
}

export interface PendingSearch {
  readonly method: SearchMethod;
  readonly request: object;
  readonly context: CallContext;
  readonly resolve: (response: Response) => void;
  readonly reject: (error: unknown) => void;
}

/** Settles each search of a `SearchMany` call as its outcome comes, and resolves when the call ends. */
export function receiveOutcomes(
  stream: ClientReadableStream<SearchManyResponse>,
  searches: readonly PendingSearch[],
  explain: (end: StatusObject) => GortexError,
): Promise<void> {
  const open = new Map(
    searches.map((search, index) => {
      const stopListening = onAbort(search.context.signal, () => abandon(index));
      return [index, { search, stopListening }];
    }),
  );

  function take(index: number): PendingSearch | undefined {
    const entry = open.get(index);
    open.delete(index);
    entry?.stopListening();
    return entry?.search;
  }

  function abandon(index: number): void {
    take(index)?.reject(cancellation());
    if (open.size === 0) stream.cancel();
  }

  function settle({ index, page, catalogTag, error, message = '' }: SearchOutcome): void {
    const search = take(index);
    if (!error) return search?.resolve({ message: page, catalogTag: catalogTag || undefined });
    search?.reject(statedError(error, message) ?? malformed('has an unknown error'));
  }

  function failRest(error: () => GortexError): void {
    for (const index of open.keys()) take(index)?.reject(error());
  }

  function checkRevision(headers: Metadata): void {
    try {
      assertRevision(readValue(headers, metadataKeys.protocol));
    } catch (error) {
      failRest(() => toGortexError(error));
    }
  }

  return new Promise<void>((resolve) => {
    stream.on('metadata', checkRevision);
    stream.on('data', ({ outcomes }: SearchManyResponse) => outcomes.forEach(settle));
    stream.on('error', (error: Error & StatusObject) => failRest(() => explain(error)));
    stream.on('status', ({ code }) => {
      // The status may overtake the last outcomes, which the end of the stream cannot.
      if (code !== status.OK || stream.readableEnded) resolve();
      else stream.once('end', resolve);
    });
  }).then(() => failRest(() => malformed('leaves a search out')));
}

function malformed(fault: string): GortexError {
  return new GortexError('internal', `its reply ${fault}`);
}
