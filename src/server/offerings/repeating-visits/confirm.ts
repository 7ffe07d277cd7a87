import type { ErrorCode } from '../../../contract/error-codes';
import type { Business } from '../../../domain/catalog/business-file';
import { MINUTE } from '../../../domain/time';
import { attemptsFor } from '../../clinic/payments/attempts';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { Payloads } from '../../platform/jobs/queue';
import { enqueue } from '../../platform/jobs/queue';
import { decline } from '../visits/outcomes';
import { updateBooking } from '../visits/records';
import { changeBooking } from '../visits/sale';
import { bookingsOfSeries } from './records';

/** Longer than the gateway can take to answer. */
const PATIENCE = 3 * MINUTE;

/** In case the request ends before its bookings are confirmed. */
export const confirmLater = (work: Work, { code: businessId }: Business, seriesId: string) =>
  enqueue(
    work,
    { kind: 'confirmSeries', businessId, payload: { businessId, seriesId } },
    work.now() + PATIENCE,
  );

const awaiting = async (work: Work, seriesId: string) =>
  (await bookingsOfSeries(work, seriesId)).filter(({ awaitsSeries }) => awaitsSeries);

/**
 * Takes the deposits of a series' new bookings in order, and then has everybody told at once. After a decline the
 * card is not tried again, and the later dates are let go. False means that the gateway has yet to answer.
 */
export async function confirmInOrder(
  context: Context,
  business: Business,
  seriesId: string,
): Promise<boolean> {
  const placed = await awaiting(context, seriesId);
  const declines = new Map<string | null, ErrorCode>();
  for (const target of placed) {
    const declineCode = declines.get(target.cardId);
    const settled = await changeBooking(context, business, target, async (work, booking) => {
      const isUntried = booking.status === 'confirming' && (await attemptsFor(work, booking.id)).length === 0;
      if (declineCode && isUntried) await decline(work, business, booking, declineCode);
    });
    if (settled.status === 'confirming') return false;
    if (settled.declineCode) declines.set(settled.cardId, settled.declineCode);
  }

  if (!placed[0]) return true;
  await inTransaction(context, { client: placed[0].clientId }, async (work) => {
    const untold = (await awaiting(work, seriesId)).filter(({ id }) => placed.some((each) => each.id === id));
    for (const { id } of untold) await updateBooking(work, id, { awaitsSeries: 0 });
    const visits = untold.filter(({ status }) => status === 'upcoming').map((booking) => ({ booking }));
    await raise(work, business, 'series.changed', { news: 'booked', visits });
  });
  return true;
}

export async function confirmSeries(context: Context, { businessId, seriesId }: Payloads['confirmSeries']) {
  const business = await context.catalogs.business(businessId);
  if (!(await confirmInOrder(context, business, seriesId))) await confirmLater(context, business, seriesId);
}
