import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { Sieve } from '@gortex/core-graph/store';
import pLimit from 'p-limit';
import { currentBuild } from '../current-build.ts';
import type { OpenStores } from '../memory/open-stores.ts';

type BuildSieve = (signal: AbortSignal) => Promise<Sieve | undefined>;

/** A repo that is being edited would need a new sieve after every save. */
const quietMs = 30_000;
const checksumBytes = 4;
const inTurn = pLimit(1);

/** Has the sieve of one index made when a search first wants it, and saves it for the next daemon. */
export class SieveKeeper {
  readonly #path: string;
  readonly #stores: OpenStores;
  readonly #build: BuildSieve;
  #generation: string | undefined;
  #sieve: Sieve | undefined;
  #building: AbortController | undefined;

  constructor(path: string, stores: OpenStores, build: BuildSieve) {
    this.#path = path;
    this.#stores = stores;
    this.#build = build;
  }

  /** Gives nothing until it is made. A repo without a sieve is simply searched. */
  sieveOf(generation: string): Sieve | undefined {
    if (generation === this.#generation) return this.#sieve;
    const delayMs = this.#generation === undefined ? 0 : quietMs;
    this.drop();
    this.#generation = generation;
    this.#keep(this.#load(generation));
    if (!this.#sieve) this.#make(generation, delayMs).catch(() => {});
    return this.#sieve;
  }

  drop(): void {
    this.#building?.abort();
    this.#keep(undefined);
  }

  async #make(generation: string, delayMs: number): Promise<void> {
    const { signal } = (this.#building = new AbortController());
    await sleep(delayMs, undefined, { signal, ref: false });
    const sieve = await inTurn(() => (signal.aborted ? undefined : this.#build(signal)));
    if (!sieve || signal.aborted) return;
    this.#keep(sieve);
    await writeFile(this.#path, [checksumOf(generation, sieve.bytes), sieve.bytes]);
  }

  #load(generation: string): Sieve | undefined {
    try {
      const saved = readFileSync(this.#path);
      const bytes = saved.subarray(checksumBytes);
      const isSound = checksumOf(generation, bytes).equals(saved.subarray(0, checksumBytes));
      return isSound ? new Sieve(bytes) : undefined;
    } catch {
      return undefined;
    }
  }

  #keep(sieve: Sieve | undefined): void {
    this.#stores.reserve((sieve?.bytes.length ?? 0) - (this.#sieve?.bytes.length ?? 0));
    this.#sieve = sieve;
  }
}

/** Tells a sieve that is damaged, or is of another index or another build, from the right one. */
function checksumOf(generation: string, bytes: Uint8Array): Buffer {
  const checksum = Buffer.alloc(checksumBytes);
  checksum.writeUInt32LE(crc32(bytes, crc32(`${currentBuild().builtAtMs} ${generation}`)));
  return checksum;
}
