import { TokenBucket } from 'limiter';
import type { HttpLimits } from './http-service.ts';
import { Refusal } from './refusal.ts';

/** Agents work in bursts, so a holder may spend this much of its rate at once. */
const burstSeconds = 10;
const retrySoon = { 'retry-after': '1' };

interface Quota {
  readonly bucket: TokenBucket;
  underWay: number;
}

/** The rate and the concurrency of each holder. Only the operator makes holders, so they are few. */
export class Quotas {
  readonly #limits: HttpLimits;
  readonly #byHolder = new Map<string, Quota>();

  constructor(limits: HttpLimits) {
    this.#limits = limits;
  }

  /** Admits a request, and gives the function to call when it has ended. */
  admit(holder: string): () => void {
    const { requestsPerSecond, maxConcurrent } = this.#limits;
    const quota = this.#byHolder.get(holder) ?? this.#open(holder);
    if (quota.underWay >= maxConcurrent) {
      const message = `this token has ${maxConcurrent} requests under way; wait for one, or raise http.max_concurrent`;
      throw new Refusal('too_many', message, retrySoon);
    }
    if (!quota.bucket.tryRemoveTokens(1)) {
      const message = `this token may make ${requestsPerSecond} requests a second; slow down, or raise http.requests_per_second`;
      throw new Refusal('too_fast', message, retrySoon);
    }
    quota.underWay++;
    return () => quota.underWay--;
  }

  #open(holder: string): Quota {
    const tokensPerInterval = this.#limits.requestsPerSecond;
    const bucketSize = tokensPerInterval * burstSeconds;
    const bucket = new TokenBucket({ bucketSize, tokensPerInterval, interval: 'second' });
    bucket.content = bucketSize;
    const quota = { bucket, underWay: 0 };
    this.#byHolder.set(holder, quota);
    return quota;
  }
}
