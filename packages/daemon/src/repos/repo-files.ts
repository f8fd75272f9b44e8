import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type CheckoutState, outsideGit } from '../git/checkout-state.ts';
import type { Home } from '../home.ts';
import { writeAtomically } from '../write-atomically.ts';

/** What a home holds about one tracked folder. */
export class RepoFiles {
  readonly storePath: string;
  readonly sievePath: string;
  /** Random, and kept after untracking. It is the identity of a repo that has no remote. */
  readonly id: string;
  readonly #folder: string;
  readonly #statePath: string;

  constructor(home: Home, root: string) {
    const key = keyOf(root);
    this.#folder = join(home.indexes, key);
    this.#statePath = join(this.#folder, 'checkout.json');
    this.storePath = join(this.#folder, 'index.sqlite');
    this.sievePath = join(this.#folder, 'sieve');
    this.id = loadId(home.identities, key);
  }

  prepare(): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  /** What git said when the index was last brought up to date, so that a restart need not wait for it. */
  readState(): CheckoutState | undefined {
    try {
      return { ...outsideGit, ...(JSON.parse(readFileSync(this.#statePath, 'utf8')) as object) };
    } catch {
      return undefined;
    }
  }

  get stateWrittenMs(): number {
    return statSync(this.#statePath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  writeState(state: CheckoutState): void {
    writeAtomically(this.#statePath, JSON.stringify(state));
  }

  removeIndex(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

export function hasIndex(home: Home, root: string): boolean {
  return existsSync(join(home.indexes, keyOf(root)));
}

/** Deletes the indexes of folders that left config.yaml, or worktrees that went, while no daemon was running. */
export function removeUnusedIndexes(home: Home, roots: readonly string[]): void {
  const used = new Set(roots.map(keyOf));
  for (const key of existsSync(home.indexes) ? readdirSync(home.indexes) : []) {
    const unused = /^[\da-f]{24}$/.test(key) && !used.has(key);
    if (unused) rmSync(join(home.indexes, key), { recursive: true, force: true });
  }
}

function keyOf(root: string): string {
  return createHash('sha256').update(root).digest('hex').slice(0, 24);
}

function loadId(folder: string, key: string): string {
  const path = join(folder, key);
  const stored = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  if (stored) return stored;
  const id = randomUUID().replaceAll('-', '').slice(0, 20);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeAtomically(path, `${id}\n`);
  return id;
}
