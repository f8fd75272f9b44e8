import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import type { Row } from './row.ts';

export interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
}

export interface Results {
  readonly machine: string;
  /** By the name of the part. */
  readonly sections: Record<string, Section>;
}

export function emptyResults(): Results {
  const cores = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  return { machine: `Node ${process.versions.node} on ${type()}, ${cores}`, sections: {} };
}

export function readResults(file: string): Results {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Replaces the parts that were run and keeps the rest, unless they are from another machine. */
export function saveResults(file: string, { machine, sections }: Results): void {
  const earlier = existsSync(file) ? readResults(file) : undefined;
  const kept = earlier?.machine === machine ? earlier.sections : {};
  const text = JSON.stringify({ machine, sections: { ...kept, ...sections } }, shorten, 2);
  writeFileSync(file, `${text}\n`);
}

function shorten(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value) ? +value.toPrecision(5) : value;
}
