import { readFileSync } from 'node:fs';
import { endpoints } from '../../../src/server/entry/http/endpoints';
import { deskInputs } from './desk-inputs';
import { widgetInputs } from './widget-inputs';

export const calls = endpoints.map(({ call }) => call);

export const inputs = { ...widgetInputs, ...deskInputs };

const columns = [
  ...['owner', 'ownerAway'],
  ...['stranger', 'client', 'affiliate', 'rival'],
  ...['outsider', 'intruder'],
  ...['admin', 'reception', 'nurse', 'otherNurse', 'doctor', 'otherDoctor'],
];

/** For each call, the letter that `matrix.txt` gives each caller. */
export const matrix = new Map(
  readFileSync(new URL('matrix.txt', import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split(/ +/))
    .map(([name, ...groups]) => [
      name,
      Object.fromEntries(columns.map((who, index) => [who, groups.join('')[index]])),
    ]),
);

/** Somebody for whom the call's input goes all the way. */
export function rightfulCaller({ name }): string {
  const row = matrix.get(name);
  const withLetter = (letter) =>
    columns.findLast((who) => !/^(ownerAway|outsider)$/.test(who) && row[who] === letter);
  return /[RHo]/.test(row.owner) ? 'owner' : (withLetter('H') ?? withLetter('R') ?? withLetter('o'));
}
