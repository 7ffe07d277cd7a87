import { paths } from '../../../../contract/paths';
import type { Business } from '../../../../domain/catalog/business-file';
import { DAY } from '../../../../domain/time';
import { clientsOf } from '../../../clinic/clients/client-lists';
import { emailOf } from '../../../clinic/clients/clients';
import type { Scope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import { raise } from '../../../platform/context/events';
import type { BookingRow } from '../../../platform/db/booking-tables';
import { linkTo } from '../../../platform/mail/letter';
import { refuse } from '../../../platform/refusal';
import { claimsIn, tokenOf } from '../../../platform/tokens';
import { markOf } from '../link-token';
import { readBooking, updateBooking } from '../records';

const PURPOSE = 'pay';
const LIFETIME = DAY;

/** The link to pay a booking, while it works. After the `#`, the token reaches no server's log. */
export function payLinkOf(work: Work, business: Business, { payLink, payLinkUntil: until }: BookingRow) {
  if (!payLink || !until || until <= work.now()) return null;
  return { until, url: `${linkTo(work, business, paths.visitLink('pay'))}#${work.sealer.open(payLink)}` };
}

/** Makes a link in place of any earlier one, and has it mailed. */
export async function sendPayLink(
  work: Work,
  business: Business,
  { id, clientId }: BookingRow,
  amount: number,
) {
  const token = tokenOf(work.sealer, PURPOSE, id, markOf(await emailOf(work, clientId)));
  const booking = await updateBooking(work, id, {
    payLink: work.sealer.seal(token),
    payLinkUntil: work.now() + LIFETIME,
  });
  const link = payLinkOf(work, business, booking);
  if (link) await raise(work, business, 'visit.payLinkMade', { booking, amount, ...link });
}

/** The booking that a token can pay, and its client. */
export async function bookingToPay(scope: Scope, token: string) {
  const { business, sealer } = scope;
  const [id = '', mark] = claimsIn(sealer, PURPOSE, token);
  const client = await clientsOf(scope, business.code)
    .innerJoin('bookings', 'bookings.clientId', 'clients.id')
    .where('bookings.id', '=', id)
    .where('bookings.businessId', '=', business.code)
    .where('payLinkUntil', '>', scope.now())
    .executeTakeFirst();
  if (!client || markOf(client.email) !== mark) refuse('link.invalid');
  const booking = await readBooking(scope, id);
  return booking.payLink && sealer.open(booking.payLink) === token
    ? { booking, client }
    : refuse('link.invalid');
}
