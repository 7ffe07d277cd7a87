import { paths } from '../../../../contract/paths';
import type { Business } from '../../../../domain/catalog/business-file';
import { MINUTE } from '../../../../domain/time';
import { findRow } from '../../../clinic/rows/rows';
import { allowsOrigin } from '../../../platform/catalog/widget-codes';
import type { Work } from '../../../platform/context/context';
import { isId } from '../../../platform/ids';
import { enqueue } from '../../../platform/jobs/queue';
import { fromJson } from '../../../platform/json';
import { bookingLink } from '../../../platform/mail/letter';
import { refuse, refuseField } from '../../../platform/refusal';

export const RETURN_PATH = `${paths.appointments}/psf-booking-detail/hilite-payment`;

/** Our return route must not become a way to send people to any site at all. */
function checkedReturnUrl({ publicUrl }: Work, business: Business, returnUrl: string): string {
  const url = /^https?:\/\//.test(returnUrl) && URL.canParse(returnUrl) ? new URL(returnUrl) : null;
  return url && allowsOrigin(business, url.origin, publicUrl)
    ? url.href
    : refuseField('payment.returnUrl', 'field.invalid');
}

/** Where the client pays for a new booking, which lapses if they do not. */
export async function openCheckout(
  work: Work,
  business: Business,
  { hostedCheckoutId, returnUrl }: { hostedCheckoutId?: string | undefined; returnUrl: string },
  { bookingId, due }: { bookingId: string; due: number },
) {
  const checkout =
    business.payments.hostedCheckouts.find(({ key }) => key === hostedCheckoutId) ??
    refuse('payment.methodUnavailable');
  const url = new URL(checkout.url, work.publicUrl);
  url.searchParams.set('order_id', bookingId);
  // CopeCart numbers its orders itself, and hands back only this.
  url.searchParams.set('metadata', bookingId);
  url.searchParams.set('amount', (due / 100).toFixed(2));
  url.searchParams.set('return_url', `${work.publicUrl}${RETURN_PATH}?order_id=${bookingId}`);

  await enqueue(
    work,
    { kind: 'lapseCheckout', businessId: business.code, payload: { bookingId } },
    work.now() + checkout.holdMinutes * MINUTE,
  );
  return {
    id: checkout.key,
    url: url.href,
    returnUrl: returnUrl
      ? checkedReturnUrl(work, business, returnUrl)
      : bookingLink(work, business, bookingId),
  };
}

/** The booking that a hosted checkout knows by this order id, with that checkout. */
export async function findOrder({ db }: Work, orderId: string) {
  const booking = isId(orderId) ? await findRow(db, 'bookings', { id: orderId }) : undefined;
  return booking?.hostedCheckout ? { booking, checkout: fromJson(booking.hostedCheckout) } : null;
}
