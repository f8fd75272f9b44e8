import { TokenBucket } from 'limiter';

export interface QuotaLimits {
  readonly requestsPerSecond: number;
  readonly maxConcurrent: number;
}

interface Quota {
  readonly bucket: TokenBucket;
  underWay: number;
}

/** Where anyone may call, the caller that was first seen longest ago makes room. */
const maxCallers = 10_000;

/** The rate and the concurrency of each caller of a listener, so that none can starve another. */
export class Quotas {
  readonly #limits: QuotaLimits;
  readonly #burstSeconds: number;
  readonly #byCaller = new Map<string, Quota>();

  /** Callers work in bursts, so each may spend `burstSeconds` of its rate at once. */
  constructor(limits: QuotaLimits, burstSeconds = 10) {
    this.#limits = limits;
    this.#burstSeconds = burstSeconds;
  }

  /** Gives the limit that a request is past, or else the function to call when it has ended. */
  admit(caller: string): keyof QuotaLimits | (() => void) {
    const quota = this.#byCaller.get(caller) ?? this.#open(caller);
    if (quota.underWay >= this.#limits.maxConcurrent) return 'maxConcurrent';
    if (!quota.bucket.tryRemoveTokens(1)) return 'requestsPerSecond';
    quota.underWay++;
    return () => quota.underWay--;
  }

  #open(caller: string): Quota {
    const [oldest] = this.#byCaller.keys();
    if (this.#byCaller.size === maxCallers) this.#byCaller.delete(oldest!);
    const tokensPerInterval = this.#limits.requestsPerSecond;
    const bucketSize = tokensPerInterval * this.#burstSeconds;
    const bucket = new TokenBucket({ bucketSize, tokensPerInterval, interval: 'second' });
    bucket.content = bucketSize;
    const quota = { bucket, underWay: 0 };
    this.#byCaller.set(caller, quota);
    return quota;
  }
}
