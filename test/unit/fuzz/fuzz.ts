import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellError } from '../../../src/server/office/imports/cells';
import { seedOr } from '../../support/seeds';

const FUZZ_TIME = Number(process.env.FUZZ_SECONDS ?? 0) * 1000;

/** A test for each property. With FUZZ_SECONDS they share that time, and each round has the next seed. */
export function fuzz(numRuns: number, properties: Record<string, fc.IRawProperty<unknown>>) {
  const share = FUZZ_TIME / Object.keys(properties).length;
  for (const [name, property] of Object.entries(properties)) {
    test(name, { timeout: share + 120_000 }, async () => {
      const until = Date.now() + share;
      let rounds = 0;
      do {
        await fc.assert(property, { seed: seedOr(1) + rounds++, numRuns });
        await setImmediate();
      } while (Date.now() < until);
      if (share) console.log(`${rounds * numRuns} cases: ${name}`);
    });
  }
}

/** By the processor's time, which a busy machine does not stretch. */
export async function promptly<T>(read: () => T, seconds = 1) {
  const before = process.cpuUsage();
  const result = await read();
  expect(process.cpuUsage(before).user / 1e6, 'seconds of work').toBeLessThan(seconds);
  return result;
}

/** What a reader gives, or undefined if it refuses the cell in its own words. Any other error is a fault. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
  }
}

/** Pieces that mean something to a reader, in any order, with stray characters and now and then a very long run. */
export function jumbleOf(pieces: string[], maxLength = 10) {
  const piece = fc.constantFrom(...pieces);
  const part = fc.oneof(
    { weight: 60, arbitrary: piece },
    { weight: 20, arbitrary: fc.nat(2100).map(String) },
    { weight: 5, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
    { weight: 1, arbitrary: piece.map((each) => each.repeat(30_000 / each.length)) },
  );
  return fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''));
}
