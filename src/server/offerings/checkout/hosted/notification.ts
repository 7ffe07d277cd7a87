import { createHmac, timingSafeEqual } from 'node:crypto';
import { dueUpFront } from '../../../../domain/cancellation';
import type { Business } from '../../../../domain/catalog/business-file';
import { ledgerOf } from '../../../../domain/payment-steps';
import { attemptsFor, nameAttempt, recordPayment } from '../../../clinic/payments/attempts';
import { insertIfNew } from '../../../clinic/rows/rows';
import type { Sale } from '../../../clinic/sales/sale';
import { recordTakenBack } from '../../../clinic/sales/taken-back';
import { parseJsonObject } from '../../../platform/api/body';
import type { Context, Work } from '../../../platform/context/context';
import { raise } from '../../../platform/context/events';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { AttemptRow } from '../../../platform/db/sale-tables';
import { fromJson } from '../../../platform/json';
import { refuse } from '../../../platform/refusal';
import { callOff, confirm } from '../../visits/outcomes';
import { readBooking } from '../../visits/records';
import { changeBooking, saleOfVisit } from '../../visits/sale';
import { findOrder } from './checkout-link';
import { readPayment } from './reported-payment';

/** CopeCart's scheme: the base64 HMAC-SHA256 of the body as it was sent. */
export const signatureOf = (body: Uint8Array | string, secret: string): string =>
  createHmac('sha256', secret).update(body).digest('base64');

type Report = Pick<AttemptRow, 'kind' | 'amount' | 'transactionId'>;

const isHostedPayment = ({ kind, tender }: AttemptRow) => kind === 'charge' && tender === 'hosted';

/** Staff may have recorded this refund already. What the desk took beside the checkout is no part of it. */
async function recordRefundReport(work: Work, sale: Sale, attempts: AttemptRow[], report: Report) {
  const payments = attempts.filter(isHostedPayment);
  // A refund that has overtaken its payment is refused, and the checkout sends it again.
  if (payments.length === 0) refuse('booking.locked');
  const byHand = attempts.find(
    ({ parentId, amount, transactionId }) =>
      payments.some(({ id }) => id === parentId) && transactionId === null && amount === report.amount,
  );
  await (byHand
    ? nameAttempt(work, byHand.id, report.transactionId)
    : recordTakenBack(work, sale, report, isHostedPayment));
}

/** Money that comes late or falls short is written down all the same, for staff to send back. */
async function recordReport(
  work: Work,
  business: Business,
  booking: BookingRow,
  report: Report,
): Promise<void> {
  const attempts = await attemptsFor(work, booking.id);
  if (
    attempts.some(({ kind, transactionId }) => kind === report.kind && transactionId === report.transactionId)
  )
    return;

  if (report.kind === 'charge') await recordPayment(work, booking.id, { ...report, tender: 'hosted' });
  else await recordRefundReport(work, saleOfVisit(business, booking), attempts, report);

  const { paid, refunded } = ledgerOf(await attemptsFor(work, booking.id));
  const asked = dueUpFront(fromJson(booking.policy).deposit, fromJson(booking.bill));
  if (booking.status === 'pendingPayment' && paid - refunded >= asked) {
    await confirm(work, business, booking);
  } else if (report.kind === 'charge' || ['upcoming', 'requested'].includes(booking.status)) {
    await raise(work, business, 'visit.strayPayment', { booking });
  }
}

export async function receiveNotification(
  context: Context,
  sent: { code: string; checkout: string; signature: string; body: Uint8Array },
): Promise<void> {
  const business = (await context.catalogs.current()).businesses.find(({ code }) => code === sent.code);
  const checkout = business?.payments.hostedCheckouts.find(({ key }) => key === sent.checkout);
  if (!business || !checkout) refuse('request.notFound');

  const expected = Buffer.from(signatureOf(sent.body, context.secretNamed(checkout.secretEnv)));
  const given = Buffer.from(sent.signature);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) refuse('request.badSignature');

  const payment = readPayment(parseJsonObject(sent.body));
  if (!payment) return;
  const { kind, amount, transactionId, orderId, metadata, isTest } = payment;
  const order = (await findOrder(context, metadata)) ?? (await findOrder(context, orderId));
  const booking =
    order?.booking.businessId === business.code && order.checkout.id === checkout.key ? order.booking : null;
  const asked = booking ? fromJson(booking.visit).currency : business.currency;
  const currency = payment.currency ?? asked;

  if (booking && !isTest && currency === asked) {
    await changeBooking(context, business, booking, (work, current) =>
      recordReport(work, business, current, { kind, amount, transactionId }),
    );
    return;
  }
  // It is acknowledged, since sending it again would change nothing, and kept for the desk.
  await insertIfNew(context.db, 'unmatchedPayments', {
    businessId: business.code,
    checkout: checkout.key,
    kind,
    transactionId,
    orderId,
    amount,
    currency,
    reason: isTest ? 'checkoutTest' : booking ? 'checkoutCurrency' : 'checkoutUnmatched',
    receivedAt: context.now(),
  });
}

export async function lapseCheckout(context: Context, { bookingId }: { bookingId: string }): Promise<void> {
  const target = await readBooking(context, bookingId);
  const business = await context.catalogs.business(target.businessId);
  await changeBooking(context, business, target, async (work, booking) => {
    if (booking.status === 'pendingPayment')
      await callOff(work, business, booking, { status: 'cancelled', late: false });
  });
}
