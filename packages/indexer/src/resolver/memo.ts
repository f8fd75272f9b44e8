/** Deep enough for any real chain of inference, and well within the stack. */
const maxDepth = 160;

/** A slot's content while its value is being computed, or while it rests on one that is. */
class Unsettled<T> {
  readonly value: T;
  /** The depth of the outermost computation in progress that the value rests on. */
  readonly restsOn: number;

  constructor(value: T, restsOn: number) {
    this.value = value;
    this.restsOn = restsOn;
  }
}

export type Slots<T> = (T | Unsettled<T> | undefined)[];

type Place = readonly [slots: unknown[], index: number];

/**
 * Remembers the resolver's results and cuts its cycles. What a cycle yields depends on where it was
 * entered, so such results last only until `forgetCyclic`. That makes the graph of a file the same
 * whichever files were resolved before it.
 */
export class Memo {
  #depth = 0;
  #restsOn = Infinity;
  #metCycle = false;
  readonly #partial: Place[] = [];
  readonly #cyclic: Place[] = [];

  /** `compute(subject, index)`, once; `fallback` when that needs its own result. */
  get<T, Subject>(
    slots: Slots<T>,
    index: number,
    fallback: T,
    compute: (subject: Subject, index: number) => T,
    subject: Subject,
  ): T {
    const known = slots[index];
    if (known instanceof Unsettled) return this.#cut(known.value, known.restsOn);
    if (known !== undefined) return known;
    if (this.#depth >= maxDepth) return this.#cut(fallback, 0);

    const depth = this.#depth++;
    const outerRestsOn = this.#restsOn;
    const outerMetCycle = this.#metCycle;
    const partialCount = this.#partial.length;
    this.#restsOn = Infinity;
    this.#metCycle = false;
    slots[index] = new Unsettled(fallback, depth);
    const value = compute(subject, index);
    this.#depth = depth;

    if (this.#metCycle) this.#keepUnsettled([slots, index], value, partialCount);
    else slots[index] = value;
    this.#restsOn = Math.min(outerRestsOn, this.#restsOn);
    this.#metCycle ||= outerMetCycle;
    return value;
  }

  forgetCyclic(): void {
    clear(this.#cyclic, 0);
  }

  #cut<T>(value: T, restsOn: number): T {
    this.#metCycle = true;
    this.#restsOn = Math.min(this.#restsOn, restsOn);
    return value;
  }

  #keepUnsettled(place: Place, value: unknown, partialCount: number): void {
    if (this.#restsOn < this.#depth) {
      this.#partial.push(place);
    } else {
      clear(this.#partial, partialCount);
      this.#restsOn = Infinity;
      this.#cyclic.push(place);
    }
    place[0][place[1]] = new Unsettled(value, this.#restsOn);
  }
}

function clear(places: Place[], from: number): void {
  for (const [slots, index] of places.splice(from)) slots[index] = undefined;
}
