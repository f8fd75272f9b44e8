import type { Program } from './program.ts';

/** Gives `undefined` if resolving `subject` throws: one odd file must not cost a repo its index. */
export function attempt<T>(
  program: Program | undefined,
  subject: string,
  work: () => T,
): T | undefined {
  try {
    return work();
  } catch (error) {
    console.error(`Cannot resolve ${JSON.stringify(subject)}:`, error);
    program?.memo.abandon();
    return undefined;
  } finally {
    program?.memo.forgetCyclic();
  }
}
