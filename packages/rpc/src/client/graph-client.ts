import { setMaxListeners } from 'node:events';
import {
  type AnswerOf,
  type CallContext,
  type CatalogAnswer,
  createReader,
  everywhere,
  GortexError,
  type GraphReader,
  type ReaderMethod,
  type RequestOf,
} from '@gortex/core-graph';
import { Client, type ClientUnaryCall, type Metadata } from '@grpc/grpc-js';
import type { PeerAddress } from '../address.ts';
import {
  admit,
  type Counterpart,
  currentTrust,
  standingProblem,
  type TrustSource,
} from '../certificates/trust.ts';
import { methodDefinition } from '../protocol/graph-service.ts';
import { maxRequestBytes, maxResponseBytes } from '../protocol/limits.ts';
import { describeIssue, messageSchemas } from '../protocol/message-schemas.ts';
import {
  assertRevision,
  createMetadata,
  metadataKeys,
  readValue,
  writeContext,
} from '../protocol/metadata.ts';
import { fromStatus, oneLine } from '../protocol/statuses.ts';
import { transportError } from './call-error.ts';
import { channelTarget, directChannelOptions } from './channel.ts';
import { type Handshake, PeerCredentials } from './peer-credentials.ts';

/** An answer, with the tag that the peer's catalog had once it was made. */
export interface Tagged<Answer> {
  readonly answer: Answer;
  readonly catalogTag: string;
}

interface Response {
  readonly message: unknown;
  readonly catalogTag: string;
}

const channelOptions = {
  'grpc.max_send_message_length': maxRequestBytes,
  'grpc.max_receive_message_length': maxResponseBytes,
  // The default window of 64 KiB would cost a large page many round trips.
  'grpc-node.flow_control_window': 4 * 1024 * 1024,
  'grpc.initial_reconnect_backoff_ms': 200,
  'grpc.max_reconnect_backoff_ms': 1000,
  'grpc.keepalive_time_ms': 30_000,
  'grpc.keepalive_timeout_ms': 20_000,
  ...directChannelOptions,
};

const noTag = 'none';

/** A connection to one peer, made on first use. Every failure is a `GortexError`. */
export class GraphClient {
  readonly reader: GraphReader = createReader(
    async (method, request, context) => (await this.query(method, request, context)).answer,
  );
  readonly #tls: TrustSource;
  readonly #credentials: PeerCredentials;
  readonly #client: Client;
  readonly #calls = new Set<ClientUnaryCall>();
  #closedBecause: GortexError | undefined;
  #isRetired = false;

  constructor(peer: PeerAddress, tls: TrustSource) {
    this.#tls = tls;
    this.#credentials = new PeerCredentials(
      () => currentTrust(tls),
      peer.certificateName,
      (other) => this.#refusalOf(other),
    );
    this.#client = new Client(channelTarget(peer), this.#credentials, channelOptions);
  }

  /**
   * A connection shows for ever the certificates that it began with. It is due to be replaced when
   * this host's has changed, or when the peer's has used half of the time that it then had left.
   */
  get isDueForReplacement(): boolean {
    if (!this.#handshake) return false;
    const { shown, completedMs, identity } = this.#handshake;
    const halfwayMs = (completedMs + identity.notAfter.getTime()) / 2;
    return shown !== currentTrust(this.#tls).certificate || Date.now() > halfwayMs;
  }

  get callsUnderWay(): number {
    return this.#calls.size;
  }

  async query<Method extends ReaderMethod>(
    method: Method,
    request: RequestOf<Method>,
    context: CallContext,
  ): Promise<Tagged<AnswerOf<Method>>> {
    return checkResponse(method, await this.#send(method, request, context, noTag));
  }

  /** The peer's whole catalog. Gives `known` itself, having fetched nothing, if that still holds. */
  async catalog(
    known: Tagged<CatalogAnswer> | undefined,
    context: CallContext,
  ): Promise<Tagged<CatalogAnswer>> {
    const knownTag = known?.catalogTag ?? noTag;
    const response = await this.#send('catalog', { scope: everywhere }, context, knownTag);
    return known?.catalogTag === response.catalogTag ? known : checkResponse('catalog', response);
  }

  /** Closes once the calls under way have their answers. */
  retire(): void {
    this.#isRetired = true;
    if (this.#calls.size === 0) this.close();
  }

  /** Fails the calls under way, and any later ones, with `reason`. */
  close(reason = new GortexError('unavailable', 'the connection to it was closed')): void {
    this.#closedBecause ??= reason;
    for (const call of this.#calls) call.cancel();
    this.#client.close();
  }

  async #send(
    method: ReaderMethod,
    request: object,
    context: CallContext,
    knownTag: string,
  ): Promise<Response> {
    const obstacle = this.#obstacle(context);
    if (obstacle) throw obstacle;
    const metadata = createMetadata(knownTag);
    writeContext(metadata, context);
    const { message, trailer } = await this.#exchange(method, request, metadata, context);
    assertRevision(readValue(trailer, metadataKeys.protocol));
    const catalogTag = readValue(trailer, metadataKeys.catalogTag);
    if (catalogTag === undefined) throw new GortexError('internal', 'its reply has no catalog tag');
    return { message, catalogTag };
  }

  #exchange(method: ReaderMethod, request: object, metadata: Metadata, context: CallContext) {
    const { path, requestSerialize, responseDeserialize } = methodDefinition(method);
    const { signal, deadlineMs: deadline = Infinity } = context;
    return new Promise<{ message: unknown; trailer: Metadata }>((resolve, reject) => {
      const call = this.#client.makeUnaryRequest(
        path,
        requestSerialize,
        responseDeserialize,
        request,
        metadata,
        { deadline },
        (error, message) => {
          this.#calls.delete(call);
          if (this.#isRetired) setImmediate(() => this.retire());
          signal.removeEventListener('abort', cancel);
          if (!error) {
            // The status, with its trailer, is emitted right after this callback.
            call.once('status', (status) => resolve({ message, trailer: status.metadata }));
            return;
          }
          const { handshake } = this.#credentials;
          reject(this.#obstacle(context) ?? fromStatus(error) ?? transportError(error, handshake));
        },
      );
      const cancel = () => call.cancel();
      this.#calls.add(call);
      // One signal serves a whole fan-out, which Node would take for a leak.
      setMaxListeners(0, signal);
      signal.addEventListener('abort', cancel);
    });
  }

  /** Why no call can succeed now. A connection can outlive either of its certificates. */
  #obstacle({ signal }: CallContext): GortexError | undefined {
    if (signal.aborted) return new GortexError('cancelled', 'the query was cancelled');
    if (this.#closedBecause) return this.#closedBecause;
    const trust = currentTrust(this.#tls);
    const problem = standingProblem(trust.identity, trust);
    if (problem) return new GortexError('refused', `this host's certificate ${problem}`);
    return this.#handshake && this.#refusalOf(this.#handshake);
  }

  get #handshake(): Handshake | undefined {
    const { handshake } = this.#credentials;
    return handshake instanceof GortexError ? undefined : handshake;
  }

  /** Where this host's own PKI gives no roles, the operator's naming of the peer is enough. */
  #refusalOf(peer: Counterpart): GortexError | undefined {
    const trust = currentTrust(this.#tls);
    const verdict = admit(peer, trust, trust.identity.role !== undefined);
    return typeof verdict === 'string'
      ? new GortexError('refused', oneLine(`its certificate ${verdict}`))
      : undefined;
  }
}

function checkResponse<Method extends ReaderMethod>(
  method: Method,
  { message, catalogTag }: Response,
): Tagged<AnswerOf<Method>> {
  const { data, error } = messageSchemas[method].answer.safeParse(message);
  if (!error) return { answer: data, catalogTag };
  throw new GortexError('internal', oneLine(`its reply has a bad field ${describeIssue(error)}`));
}
