import { expect, test } from 'vitest';
import { sum } from '../../src/domain/pricing/cents';
import { packagePath } from '../../src/server/platform/package-root';
import { median, percentile, report, rounded } from './figures';
import { openClinic } from './load-rig';
import { buildReleased } from './released-build';

const TURNS = 3;
const EACH_IN_A_TURN = 12;

const rateOf = (turns, until: 'answered' | 'mailed') =>
  (1000 * sum(turns.map(({ times }) => times.length))) / sum(turns.map((turn) => turn[until]));

test.each(['SQLite', 'PostgreSQL'] as const)('bookings a second beside 0.1.0, on %s', async (engine) => {
  const sides = [];
  for (const root of [packagePath(), buildReleased()]) {
    const clinic = await openClinic(root, engine);
    const { url } = await clinic.serve();
    sides.push({ clinic, url, turns: [] });
  }
  for (const { clinic, url } of sides) await clinic.book([url], EACH_IN_A_TURN);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { clinic, url, turns } of turn % 2 ? sides : sides.toReversed())
      turns.push(await clinic.book([url], EACH_IN_A_TURN));
  }

  const [today, released] = sides.map(({ turns }) => turns);
  for (const [name, until] of [
    ['Bookings a second, over 0.1.0', 'answered'],
    ['The same, until the last mail is written', 'mailed'],
  ] as const) {
    const [ours, theirs] = [rateOf(today, until), rateOf(released, until)];
    report(name, ours / theirs, '×', { atLeast: 2, detail: `${rounded(ours)} against ${rounded(theirs)}` });
  }
  const times = today.flatMap((turn) => turn.times);
  report('p99', percentile(times, 0.99), ' ms', { detail: `median ${rounded(median(times))} ms` });
  for (const { clinic } of sides) expect(await clinic.stored()).toBe((times.length / TURNS) * (TURNS + 1));
});
