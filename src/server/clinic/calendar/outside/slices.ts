import { setImmediate } from 'node:timers/promises';
import { createContext, runInContext } from 'node:vm';

const SLICE = 10;
const LONGEST_STEP = 1000;
const MOST_SLICES = 1000;

/**
 * Runs a long computation a few milliseconds at a time, and lets requests be answered in between.
 * Null means that it was given up, for taking too long in all or in one step.
 */
export async function runInSlices<T>(steps: Generator<void, T>): Promise<T | null> {
  function slice() {
    const until = performance.now() + SLICE;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    return step;
  }

  const context = createContext({ slice });
  try {
    for (let count = 0; count < MOST_SLICES; count++) {
      // Only this kind of timeout can stop a loop inside a library.
      const step: IteratorResult<void, T> = runInContext('slice()', context, { timeout: LONGEST_STEP });
      if (step.done) return step.value;
      await setImmediate();
    }
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  }
  return null;
}
