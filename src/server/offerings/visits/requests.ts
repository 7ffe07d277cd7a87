import type { Business } from '../../../domain/catalog/business-file';
import { HOUR } from '../../../domain/time';
import { listRows } from '../../clinic/rows/rows';
import { settleAt } from '../../clinic/sales/answers';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context, Work } from '../../platform/context/context';
import type { Listeners } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { consultationFor, isUnderWay, paidForVisit } from '../consultations/records';
import type { Purpose, Subject } from '../consultations/subject';
import { offerFor, plainSubject, termsFor } from '../consultations/subject';
import { patientOfVisit } from './clearance';
import { callOff, grantRequest, lapseRequestAt } from './outcomes';
import { ownBooking, readBooking } from './records';
import { changeBooking, saleOfVisit } from './sale';

/** Cancels a visit at no charge. A job lets go of its money, since this transaction is about something else. */
export async function releaseVisit(work: Work, business: Business, booking: BookingRow): Promise<void> {
  await callOff(work, business, booking, { status: 'cancelled', late: false });
  await settleAt(work, saleOfVisit(business, booking), work.now());
}

export const visitRequests: Listeners = {
  /** After a decision: confirms each request that it clears, and cancels its own visit if that may not go ahead. */
  async 'consultation.decided'(work, business, { consultation, isApproved }) {
    const { businessId, clientId, bookingId } = consultation;
    const own = bookingId && (await readBooking(work, bookingId));
    const isToGive = own && ['requested', 'upcoming', 'inProgress'].includes(own.status);
    if (isToGive && !isApproved) await releaseVisit(work, business, own);

    const requests = await listRows(work.db, 'bookings', { businessId, clientId, status: 'requested' });
    for (const booking of requests) await grantRequest(work, business, booking);
  },
};

/** Lets go of a request whose time has passed, unless a doctor is deciding on it now. */
export async function lapseRequest(context: Context, { bookingId }: { bookingId: string }): Promise<void> {
  const target = await readBooking(context, bookingId);
  const business = await context.catalogs.business(target.businessId);
  await changeBooking(context, business, target, async (work, booking) => {
    if (booking.status !== 'requested') return;
    const consultation = await consultationFor(work, { bookingId });
    if (consultation && isUnderWay(consultation)) return lapseRequestAt(work, booking, work.now() + HOUR);
    await callOff(work, business, booking, { status: 'cancelled', late: false });
  });
}

async function forBooking(asker: ClientScope, bookingId: string): Promise<Subject> {
  const { business, sealer } = asker;
  const booking = await ownBooking(asker, bookingId);
  if (booking.status !== 'requested') refuse('consultation.notNeeded');
  if (await paidForVisit(asker, bookingId)) refuse('consultation.exists');

  const { toClear = [] } = fromJson(booking.visit);
  const offer = offerFor(business, toClear) ?? refuse('service.notFound');
  const { state } = sealer.open(booking.confidential).address;
  return {
    ...plainSubject(business, termsFor(business, offer, toClear)),
    state,
    bookingId,
    personId: await patientOfVisit(asker, booking),
    before: booking.startsAt,
  };
}

export const visitPurpose: Purpose = { subjectOf: forBooking };
