import { TokenBucket } from 'limiter';

/** A host polls every few seconds, so this leaves room for many that join from one address. */
export const callsPerSecond = 10;
const burst = 200;
/** Anyone may call, so the one that was first seen longest ago makes room. */
const maxCallers = 10_000;

/** How often each caller may ask the CA. */
export class CallRates {
  readonly #buckets = new Map<string, TokenBucket>();

  admits(caller: string): boolean {
    return (this.#buckets.get(caller) ?? this.#open(caller)).tryRemoveTokens(1);
  }

  #open(caller: string): TokenBucket {
    const [oldest] = this.#buckets.keys();
    if (this.#buckets.size === maxCallers) this.#buckets.delete(oldest!);
    const bucket = new TokenBucket({
      bucketSize: burst,
      tokensPerInterval: callsPerSecond,
      interval: 'second',
    });
    bucket.content = burst;
    this.#buckets.set(caller, bucket);
    return bucket;
  }
}
