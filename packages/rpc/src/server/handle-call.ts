import { type ReaderMethod, toGortexError } from '@gortex/core-graph';
import type { handleUnaryCall } from '@grpc/grpc-js';
import { createMetadata } from '../protocol/metadata.ts';
import { toStatus } from '../protocol/statuses.ts';
import { type HandlerOptions, IncomingCall } from './incoming-call.ts';

export function createHandler(
  method: ReaderMethod,
  options: HandlerOptions,
): handleUnaryCall<object, object> {
  return (unary, respond) => {
    const call = new IncomingCall(unary, options);
    void call
      .serve({ method, request: unary.request })
      .finally(() => call.finish())
      .then(
        ({ message = {}, catalogTag }) => respond(null, message, createMetadata(catalogTag)),
        (error: unknown) => respond(toStatus(toGortexError(error))),
      );
  };
}
