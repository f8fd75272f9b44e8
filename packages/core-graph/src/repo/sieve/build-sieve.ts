import type { Store } from '../../store/store.ts';
import { runSteps, type Steps, stepThrough } from '../../time-slice.ts';
import type { OpenRepo } from '../open-repo.ts';
import { nameKey, packageKey, termKeys } from './sieve-keys.ts';
import { hashKey, Sieve } from './sieve.ts';

/** Reads all that an index can be searched by, a slice at a time. */
export async function buildSieve(
  { store, unparsed }: OpenRepo,
  signal: AbortSignal,
): Promise<Sieve> {
  const unparsedWords = await unparsed.words(signal);
  return unparsedWords ? runSteps(fillSieve(store, unparsedWords), signal) : Sieve.open;
}

function* fillSieve(store: Store, unparsedWords: readonly Iterable<string>[]): Steps<Sieve> {
  const hashes = new Set<number>();
  const keep = (key: string) => hashes.add(hashKey(key));
  yield* stepThrough(store.distinct('terms'), (term) => termKeys(term).forEach(keep));
  for (const names of [store.distinct('names'), store.distinct('paths'), ...unparsedWords])
    yield* stepThrough(names, (name) => keep(nameKey(name)));
  for (const { name } of store.summary.provides) keep(packageKey(name));

  const sieve = Sieve.empty(hashes.size);
  yield* stepThrough(hashes, (hash) => sieve.add(hash));
  return sieve;
}
