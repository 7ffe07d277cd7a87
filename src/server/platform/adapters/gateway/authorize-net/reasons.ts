import type { DeclineReason } from '../gateway';

const reasonCodes: [DeclineReason, number[]][] = [
  ['declined', [2, 3, 4, 6, 7, 17, 27, 28, 37, 44, 45, 78, 250, 251, 254, 315, 316]],
  ['cardExpired', [8, 317]],
  ['amount', [5, 47, 51, 55]],
  ['lapsed', [15, 16]],
  ['notSettled', [50]],
  ['settled', [304, 327]],
  // The processor's passing trouble, and then the account's keys, which the operator can mend.
  ['unavailable', [21, 22, 23, 25, 26, 57, 58, 59, 60, 61, 62, 63, 13, 103, 123]],
];

/** The processor did not answer the gateway, so the bank may have acted. */
export const isTimeOut = (reasonCode: string) => [19, 20, 120, 121, 122].includes(Number(reasonCode));

/** Response code 2 is the bank's no. Any other error, such as a required field, does not clear by waiting. */
export function reasonFor(responseCode: string, reasonCode: string): DeclineReason {
  const listed = reasonCodes.find(([, codes]) => codes.includes(Number(reasonCode)));
  return listed?.[0] ?? (responseCode === '2' ? 'declined' : 'refused');
}

/** For an outer error that says the request was turned away unread. Any other leaves its fate unknown. */
export function reasonForTurningAway(code = ''): DeclineReason | undefined {
  // The keys, the account's standing and permissions, load and maintenance.
  if (/^E00(00[5-9]|010|011|044|053|104)$/.test(code)) return 'unavailable';
  // The request itself.
  return /^E00(00[234]|01[345]|051|090|093)$/.test(code) ? 'refused' : undefined;
}
