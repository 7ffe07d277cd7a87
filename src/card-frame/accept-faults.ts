import type { Fault } from './read-card';

const setUp: Fault = { message: 'setUp' };

/** Accept.js's `E_WC_` codes, by number. */
const faults: Record<string, Fault> = {
  '01': setUp,
  '02': { message: 'insecure' },
  '03': { message: 'stale' },
  '04': { message: 'incomplete' },
  '05': { field: 'number', message: 'numberWrong' },
  '06': { field: 'expiry', message: 'expiry' },
  '07': { field: 'expiry', message: 'expiry' },
  '08': { field: 'expiry', message: 'expired' },
  '10': setUp,
  '13': { message: 'stale' },
  '14': { message: 'failed' },
  '15': { field: 'securityCode', message: 'codeWrong' },
  '16': { field: 'zip', message: 'zip' },
  '18': setUp,
  '19': setUp,
  '21': setUp,
  '23': setUp,
  // A holder's name and bank accounts, which the frame never sends, so the client can mend none of them.
  '17': setUp,
  '24': setUp,
  '25': setUp,
  '26': setUp,
  '27': setUp,
};

export function acceptFault(code: string): Fault {
  return { ...(faults[code.replace('E_WC_', '')] ?? { message: 'failed' }), code };
}
