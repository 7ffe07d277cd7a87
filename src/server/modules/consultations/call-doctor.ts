import type { RequestOf } from '../../../contract/call';
import type { callDoctor } from '../../../contract/desk/consultations';
import { MINUTE } from '../../../domain/time';
import { fromJson } from '../../db/json';
import type { DeskScope } from '../../http/endpoint';
import { newId } from '../../ids';
import { refuse } from '../../refusal';
import { inTransaction } from '../../transaction';
import { freeTimes } from '../availability/free-times';
import { readBooking } from '../bookings/records';
import { about, audit } from '../desk/audit';
import { bookingAtDesk, canCallDoctor } from '../desk/booking-views';
import { addConsultation, callAt } from './book';
import { everyDoctor, planConsultation } from './doctors';
import { schedule, withDoctor } from './outcomes';
import { patientOfVisit } from './patient';
import { consultationsWith, readConsultation } from './records';
import { offerFor, termsFor } from './subject';

const LONGEST_WAIT = 30 * MINUTE;

/** Arranges a video call during a visit. While one is going, asking again answers with that one. */
export async function callDoctorTo({ bookingId, note }: RequestOf<typeof callDoctor>, scope: DeskScope) {
  const { business } = scope;
  const { clientId } = await bookingAtDesk(scope, bookingId);
  return inTransaction(scope, { providers: everyDoctor(business), client: clientId }, async (work) => {
    const going = await consultationsWith(work, { bookingId, type: 'inSession' })
      .selectAll()
      .where('status', 'in', ['scheduled', 'pending'])
      .executeTakeFirst();
    if (going) return going;

    const now = work.now();
    const booking = await readBooking(work, bookingId);
    if (!scope.video.connects) refuse('video.notOffered');
    if (!canCallDoctor(scope, booking, now)) refuse('booking.locked');
    const { toClear = [], timeZone } = fromJson(booking.visit);
    const offer = offerFor(business, toClear) ?? business.consultations[0] ?? refuse('consultation.noDoctor');
    const terms = termsFor(business, { ...offer, fee: 0, noticeMinutes: 0 }, toClear);
    const { state } = work.sealer.open(booking.confidential).address;

    const plan = planConsultation({ business, provider: null }, terms, state, now);
    const starts = await freeTimes(work, { ...plan, latestStart: now + LONGEST_WAIT }, {}).nextStarts();
    const [doctor, start] = [...starts].sort(([, a], [, b]) => a - b)[0] ?? refuse('consultation.noDoctor');
    const owner = {
      businessId: business.code,
      clientId,
      personId: await patientOfVisit(work, booking),
      bookingId,
      programId: null,
      idempotencyKey: newId(),
    };
    const free = { type: 'inSession', cardId: null, collectible: 0, language: booking.language } as const;
    const arranged = { ...callAt(start, terms), ...withDoctor(doctor), state, timeZone };

    const consultation = await addConsultation(work, { ...owner, ...free, ...arranged }, terms, note);
    await schedule(work, business, consultation, 'created');
    await audit({ ...scope, ...work }, 'calledDoctor', {
      ...about(booking),
      subject: consultation.reference,
    });
    return readConsultation(work, consultation.id);
  });
}
