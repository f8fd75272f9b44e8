import { createContext, Script } from 'node:vm';
import { GortexError } from '@gortex/core-graph';

const timeoutMs = 1000;
const script = new Script('work()');
const context = createContext();

export function tooSlow(): GortexError {
  return new GortexError(
    'invalid',
    'the pattern takes too long to match; avoid nested repeats such as (a+)+, or narrow it with more literal text',
  );
}

/** Runs a little matching under the one thing that can interrupt a regex: the timeout of a script. */
export function withinTime<Result>(work: () => Result): Result {
  context['work'] = work;
  try {
    return script.runInContext(context, { timeout: timeoutMs }) as Result;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? tooSlow()
      : error;
  } finally {
    context['work'] = undefined;
  }
}
