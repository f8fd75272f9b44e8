import { GortexError } from '@gortex/core-graph';
import { Client, type ServiceError } from '@grpc/grpc-js';
import { type Address, formatAddress } from '../address.ts';
import { authorityHostName } from '../certificates/identity.ts';
import { channelTarget, directChannelOptions } from '../client/channel.ts';
import { type ClientTls, PeerCredentials } from '../client/peer-credentials.ts';
import { fromStatus } from '../protocol/statuses.ts';
import {
  type EnrolmentMethod,
  type EnrolmentRequests,
  type EnrolmentResponse,
  enrolmentService,
  responseSchemas,
} from './enrolment-service.ts';

export const authorityTimeoutMs = 20_000;
const probeTimeoutMs = 5000;

/** A connection to `ca serve`, made on first use. Every failure is a `GortexError`. */
export class AuthorityClient {
  readonly #address: Address;
  readonly #credentials: PeerCredentials;
  readonly #client: Client;

  constructor(address: Address, tls: ClientTls) {
    this.#address = address;
    this.#credentials = new PeerCredentials(() => tls, authorityHostName);
    this.#client = new Client(channelTarget(address), this.#credentials, directChannelOptions);
  }

  async call<Method extends EnrolmentMethod>(
    method: Method,
    request: EnrolmentRequests[Method],
    timeoutMs = authorityTimeoutMs,
  ): Promise<EnrolmentResponse<Method>> {
    const { path, requestSerialize, responseDeserialize } = enrolmentService[method]!;
    const message = await new Promise((resolve, reject) => {
      this.#client.makeUnaryRequest(
        path,
        requestSerialize,
        responseDeserialize,
        request,
        { deadline: Date.now() + timeoutMs },
        (error, response) => (error ? reject(this.#explain(error)) : resolve(response)),
      );
    });
    const { data } = responseSchemas[method].safeParse(message);
    if (data) return data as EnrolmentResponse<Method>;
    throw new GortexError(
      'incompatible',
      "the CA's reply is incomplete; run the same version of gortex on both ends",
    );
  }

  close(): void {
    this.#client.close();
  }

  #explain(error: ServiceError): GortexError {
    const { handshake } = this.#credentials;
    const isImpostor = handshake instanceof GortexError && handshake.code === 'refused';
    return (
      fromStatus(error) ?? (isImpostor ? notTheAuthority : unreachableAuthority)(this.#address)
    );
  }
}

export function unreachableAuthority(address: Address): GortexError {
  const message = `the CA at ${formatAddress(address)} does not answer; check that \`gortex ca serve\` runs there`;
  return new GortexError('unavailable', message);
}

export function notTheAuthority(address: Address): GortexError {
  const message = `the server at ${formatAddress(address)} is not this fleet's CA; check the address and the clocks`;
  return new GortexError('refused', message);
}

/** Throws unless the CA answers this host now. It changes nothing on either side. */
export async function probeAuthority(address: Address, tls: ClientTls): Promise<void> {
  const client = new AuthorityClient(address, tls);
  await client.call('Poll', { address: '' }, probeTimeoutMs).finally(() => client.close());
}
