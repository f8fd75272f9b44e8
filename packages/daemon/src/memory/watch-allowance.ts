/** In this process and in the kernel together. */
const bytesPerWatch = 2048;

/** How many folders the repos of a daemon may watch between them. */
export class WatchAllowance {
  readonly #claims = new WeakMap<object, number>();
  #maxCount = Infinity;
  #count = 0;

  /** It applies to each repo from its next check. */
  limitTo(maxBytes: number): void {
    this.#maxCount = maxBytes / bytesPerWatch;
  }

  /** Replaces what the holder had. If there is no room for so many, it is left with none. */
  claim(holder: object, count: number): boolean {
    const ofOthers = this.#count - (this.#claims.get(holder) ?? 0);
    const granted = ofOthers + count <= this.#maxCount ? count : 0;
    this.#claims.set(holder, granted);
    this.#count = ofOthers + granted;
    return granted === count;
  }
}
