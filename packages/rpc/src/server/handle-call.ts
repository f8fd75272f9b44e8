import {
  type AnswerOf,
  ask,
  type CallContext,
  everywhere,
  GortexError,
  type GraphReader,
  type ReaderMethod,
  type RequestOf,
  toGortexError,
} from '@gortex/core-graph';
import type { handleUnaryCall, Metadata, ServerUnaryCall } from '@grpc/grpc-js';
import { methodDefinition } from '../protocol/graph-service.ts';
import { longestCallMs, maxRequestIdLength } from '../protocol/limits.ts';
import { describeIssue, messageSchemas } from '../protocol/message-schemas.ts';
import {
  assertRevision,
  createMetadata,
  metadataKeys,
  protocolRevision,
  readContext,
  readList,
  readValue,
} from '../protocol/metadata.ts';
import { toStatus } from '../protocol/statuses.ts';
import { catalogTag } from './catalog-tag.ts';
import { type CallListener, reposIn, type ServedCall } from './served-call.ts';

export interface HandlerOptions {
  /** Everything that it returns leaves the host, so it holds only what is shared. */
  readonly reader: GraphReader;
  /** Is given each unexpected error, whose text the caller never sees. */
  readonly onError?: ((error: unknown, requestId?: string) => void) | undefined;
  /** Is told of every call but a check that finds the caller's catalog up to date. */
  readonly onCall?: CallListener | undefined;
}

type Call = ServerUnaryCall<object, object>;

interface Reply {
  /** Absent when the caller has this catalog already. */
  readonly message: AnswerOf<ReaderMethod> | undefined;
  readonly trailer: Metadata;
}

export function createHandler(
  method: ReaderMethod,
  { reader, onError, onCall }: HandlerOptions,
): handleUnaryCall<object, object> {
  return (call, respond) => {
    const startedMs = performance.now();
    const controller = new AbortController();
    const cancel = () => controller.abort(new GortexError('cancelled', 'the caller has left'));
    call.once('cancelled', cancel);
    const report = (outcome: ServedCall['outcome'], message?: Reply['message']) =>
      onCall?.({
        ...describeCall(method, call),
        outcome,
        repos: message ? reposIn(message) : [],
        durationMs: performance.now() - startedMs,
      });
    void answer(reader, method, call, controller.signal)
      .finally(() => call.off('cancelled', cancel))
      .then(
        ({ message, trailer }) => {
          if (message) report('ok', message);
          respond(null, message ?? {}, trailer);
        },
        (error: unknown) => {
          report(toGortexError(error).code);
          if (error instanceof GortexError && error.code !== 'internal') {
            return respond(toStatus(error));
          }
          if (!controller.signal.aborted) onError?.(error, describeCall(method, call).requestId);
          const message = 'the server failed on this query; its log has the cause';
          return respond(toStatus(new GortexError('internal', message)));
        },
      );
  };
}

function describeCall(method: ReaderMethod, call: Call): Omit<ServedCall, 'outcome' | 'repos'> {
  const { metadata } = call;
  return {
    caller: decodeURIComponent(readValue(metadata, metadataKeys.caller) ?? ''),
    groups: readList(metadata, metadataKeys.groups) ?? [],
    address: call.getPeer().replace(/:\d+$/, ''),
    method: methodDefinition(method).path,
    requestId: readValue(metadata, metadataKeys.requestId)?.slice(0, maxRequestIdLength),
  };
}

async function answer(
  reader: GraphReader,
  method: ReaderMethod,
  call: Call,
  signal: AbortSignal,
): Promise<Reply> {
  assertRevision(readValue(call.metadata, metadataKeys.protocol) ?? protocolRevision);
  const deadlineMs = Math.min(Number(call.getDeadline()), Date.now() + longestCallMs);
  const context: CallContext = { ...readContext(call.metadata), signal, deadlineMs };
  const knownTag = readValue(call.metadata, metadataKeys.catalogTag);

  if (method === 'catalog') {
    const catalog = await reader.catalog(checkRequest(method, call.request), context);
    const tag = knownTag === undefined ? undefined : catalogTag(catalog);
    const isKnown = tag !== undefined && tag === knownTag;
    return { message: isKnown ? undefined : catalog, trailer: createMetadata(tag) };
  }
  const message = await ask(reader, method, checkRequest(method, call.request), context);
  if (knownTag === undefined) return { message, trailer: createMetadata() };
  const catalog = await reader.catalog({ scope: everywhere }, context);
  return { message, trailer: createMetadata(catalogTag(catalog)) };
}

function checkRequest<Method extends ReaderMethod>(
  method: Method,
  message: object,
): RequestOf<Method> {
  const { data, error } = messageSchemas[method].request.safeParse(message);
  if (error) throw new GortexError('invalid', `bad request field ${describeIssue(error)}`);
  return data;
}
