import type { DeclineReason } from '../gateway';

const reasonCodes: [DeclineReason, number[]][] = [
  ['declined', [2, 3, 4, 6, 7, 17, 27, 28, 37, 44, 45, 78, 250, 251, 254, 315, 316]],
  ['cardExpired', [8, 317]],
  ['amount', [5, 47, 51, 55]],
  ['lapsed', [15, 16, 50, 54]],
  ['settled', [304, 327]],
];

/** Response code 2 is the bank's no. Any other error not listed is the processor's or the account's fault. */
export function reasonFor(responseCode: string, reasonCode: string): DeclineReason {
  const listed = reasonCodes.find(([, codes]) => codes.includes(Number(reasonCode)));
  return listed?.[0] ?? (responseCode === '2' ? 'declined' : 'unavailable');
}
