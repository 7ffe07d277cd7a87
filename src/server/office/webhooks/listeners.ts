import type { Business, WebhookEvent } from '../../../domain/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { Listeners } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { newId } from '../../platform/ids';
import { enqueue } from '../../platform/jobs/queue';

/** Queues a message for each endpoint that wants it. Only an order holds more than ids, so it must be asked for. */
async function publish(work: Work, business: Business, type: WebhookEvent, data: object): Promise<void> {
  const businessId = business.code;
  const timestamp = new Date(work.now()).toISOString();
  const body = JSON.stringify({ type, timestamp, data: { businessId, ...data } });
  for (const { url, events } of business.webhooks) {
    if (events ? !events.includes(type) : type === 'order.placed') continue;
    const payload = { id: `msg_${newId()}`, businessId, url, body };
    await enqueue(work, { kind: 'sendWebhook', businessId, payload }, work.now(), payload.id);
  }
}

const ofVisit = (work: Work, business: Business, type: WebhookEvent, booking: BookingRow) =>
  publish(work, business, type, {
    bookingId: booking.id,
    clientId: booking.clientId,
    providerId: booking.providerId,
  });

const ofCall = (
  work: Work,
  business: Business,
  type: WebhookEvent,
  { id, clientId, providerId }: ConsultationRow,
) => publish(work, business, type, { consultationId: id, clientId, providerId });

/** Which of our events other software hears of, and by what name. */
export const webhooks: Listeners = {
  'visit.confirmed': (work, business, { booking }) => ofVisit(work, business, 'booking.created', booking),
  'visit.granted': (work, business, { booking }) => ofVisit(work, business, 'booking.changed', booking),
  'visit.amended': (work, business, { booking }) => ofVisit(work, business, 'booking.changed', booking),
  'visit.restored': (work, business, { booking }) => ofVisit(work, business, 'booking.changed', booking),
  'visit.feeWaived': (work, business, { booking }) => ofVisit(work, business, 'booking.changed', booking),
  'visit.moved': (work, business, { booking }) => ofVisit(work, business, 'booking.moved', booking),
  'visit.completed': (work, business, { booking }) => ofVisit(work, business, 'booking.completed', booking),
  'visit.calledOff': (work, business, { booking }) =>
    ofVisit(work, business, booking.status === 'cancelled' ? 'booking.cancelled' : 'booking.missed', booking),
  'consultation.scheduled': (work, business, { consultation, isNew }) =>
    ofCall(work, business, isNew ? 'consultation.created' : 'consultation.moved', consultation),
  'consultation.reassigned': (work, business, { consultation }) =>
    ofCall(work, business, 'consultation.moved', consultation),
  'consultation.cancelled': (work, business, { consultation }) =>
    ofCall(work, business, 'consultation.cancelled', consultation),
  'consultation.decided': (work, business, { consultation }) =>
    ofCall(work, business, 'consultation.completed', consultation),
  async 'program.changed'(work, business, { program: { id: programId, clientId }, news }) {
    if (news === 'labBooked') await publish(work, business, 'lab.booked', { programId, clientId });
    if (news === 'cancelled') await publish(work, business, 'program.cancelled', { programId, clientId });
  },
  'program.prescribed': (work, business, { program: { id: programId, clientId }, prescription }) =>
    publish(work, business, 'order.placed', { programId, clientId, ...prescription }),
};
