import type { Work } from '../../platform/context/context';
import { claimsIn, digestOf, tokenOf } from '../../platform/tokens';

const PURPOSE = 'visit';

/** A token stops working when its client changes their address, since whoever reads the old one may be a stranger. */
export const markOf = (email: string): string => digestOf(email).slice(0, 8);

export const visitTokenOf = ({ sealer }: Work, bookingId: string, email: string): string =>
  tokenOf(sealer, PURPOSE, bookingId, markOf(email));

export function readVisitToken({ sealer }: Work, token: string) {
  const [bookingId = '', mark] = claimsIn(sealer, PURPOSE, token);
  return { bookingId, mark };
}
