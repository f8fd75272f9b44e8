import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, GortexError } from '@gortex/core-graph';
import { namesIn, writeAtomically } from '@gortex/core-graph/files';

const extension = '.json';

/**
 * Records kept a file each, so that `ca serve` and the operator's commands, or the processes that
 * share a home, can all write without a lock. Keys must be fit for a file name.
 */
export class RecordFolder<Value> {
  readonly #folder: string;

  constructor(...path: string[]) {
    this.#folder = join(...path);
  }

  pathOf(key: string): string {
    return join(this.#folder, key + extension);
  }

  keys(): string[] {
    return namesIn(this.#folder)
      .filter((name) => name.endsWith(extension))
      .map((name) => name.slice(0, -extension.length))
      .sort();
  }

  entries(): [string, Value][] {
    return this.keys().flatMap((key): [string, Value][] => {
      const value = this.get(key);
      return value === undefined ? [] : [[key, value]];
    });
  }

  has(key: string): boolean {
    return existsSync(this.pathOf(key));
  }

  get(key: string): Value | undefined {
    const path = this.pathOf(key);
    try {
      return JSON.parse(readFileSync(path, 'utf8')) as Value;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      const message = `${path} cannot be read (${describeError(error)}); restore or remove it`;
      throw new GortexError('invalid', message);
    }
  }

  set(key: string, value: Value): void {
    writeAtomically(this.pathOf(key), `${JSON.stringify(value)}\n`);
  }

  delete(key: string): void {
    rmSync(this.pathOf(key), { force: true });
  }
}
