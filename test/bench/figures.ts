import { setImmediate } from 'node:timers/promises';

/** The value that this share of the samples does not exceed. */
export const percentile = (samples: number[], share: number) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

export const median = (samples: number[]) => percentile(samples, 0.5);

export const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en-US');

/** Prints a figure, beside its target if it has one. A miss is reported, and fails nothing. */
export function report(
  name: string,
  value: number,
  unit: string,
  { atMost = undefined, atLeast = undefined, detail = '' } = {},
) {
  const isMet = atLeast === undefined ? value <= atMost : value >= atLeast;
  const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = (atMost ?? atLeast) === undefined ? '' : `${isMet ? 'met' : 'MISSED'}, ${target}${unit}`;
  console.log(
    `  ${name.padEnd(52)}${`${rounded(value)}${unit}`.padEnd(12)}${verdict.padEnd(24)}${detail}`.trimEnd(),
  );
}

/** The median milliseconds of each side. They take turns, and turns at going first, so that noise falls on all alike. */
export async function timeInTurns(sides: (() => unknown)[], { rounds, warmUp }) {
  const samples = sides.map(() => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const turn of sides.keys()) {
      const side = (turn + round + warmUp) % sides.length;
      // Two turns of the event loop let fetch notice a connection that closed during a long sample.
      await setImmediate();
      await setImmediate();
      const began = performance.now();
      await sides[side]();
      if (round >= 0) samples[side].push(performance.now() - began);
    }
  }
  return samples.map(median);
}
