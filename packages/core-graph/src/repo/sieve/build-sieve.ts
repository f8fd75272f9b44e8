import { inSlices } from '../../time-slice.ts';
import type { OpenRepo } from '../open-repo.ts';
import { nameKey, packageKey, termKeys } from './sieve-keys.ts';
import { hashKey, Sieve } from './sieve.ts';

/** Reads all that an index can be searched by, a slice at a time. */
export async function buildSieve(
  { store, unparsed }: OpenRepo,
  signal: AbortSignal,
): Promise<Sieve> {
  const unparsedWords = await unparsed.words(signal);
  if (!unparsedWords) return Sieve.open;

  const hashes = new Set<number>();
  const keep = (key: string) => hashes.add(hashKey(key));
  const keepName = (name: string) => keep(nameKey(name));
  await inSlices(store.distinct('terms'), (term) => termKeys(term).forEach(keep), signal);
  await inSlices(store.distinct('names'), keepName, signal);
  await inSlices(store.distinct('paths'), keepName, signal);
  for (const words of unparsedWords) await inSlices(words, keepName, signal);
  for (const { name } of store.summary.provides) keep(packageKey(name));

  const sieve = Sieve.empty(hashes.size);
  await inSlices(hashes, (hash) => sieve.add(hash), signal);
  return sieve;
}
