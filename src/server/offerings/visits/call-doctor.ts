import type { RequestOf } from '../../../contract/call';
import type { callDoctor } from '../../../contract/desk/consultations';
import { MINUTE } from '../../../domain/time';
import { about, audit } from '../../clinic/audit/audit';
import { freeTimes } from '../../clinic/calendar/free-times';
import type { DeskScope, Handler } from '../../platform/api/endpoint';
import { withHiddenProviders } from '../../platform/catalog/widget-codes';
import { inTransaction } from '../../platform/context/context';
import { newId } from '../../platform/ids';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { addConsultation, callAt } from '../consultations/book';
import { deskView } from '../consultations/desk-views';
import { everyDoctor, planConsultation } from '../consultations/doctors';
import { schedule, withDoctor } from '../consultations/outcomes';
import { consultationsWith, readConsultation } from '../consultations/records';
import { offerFor, termsFor } from '../consultations/subject';
import { patientOfVisit } from './clearance';
import { bookingAtDesk, canCallDoctor } from './desk-views';
import { readBooking } from './records';

const LONGEST_WAIT = 30 * MINUTE;

/** Arranges a video call during a visit. While one is going, asking again answers with that one. */
async function callDoctorTo({ bookingId, note }: RequestOf<typeof callDoctor>, scope: DeskScope) {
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

    const plan = planConsultation(
      { business: withHiddenProviders(business), provider: null },
      terms,
      state,
      now,
    );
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

    const consultation = await addConsultation(
      work,
      business,
      { ...owner, ...free, ...arranged },
      terms,
      note,
    );
    await schedule(work, business, consultation, 'created');
    await audit({ ...scope, ...work }, 'calledDoctor', {
      ...about(booking),
      subject: consultation.reference,
    });
    return readConsultation(work, consultation.id);
  });
}

export const callDoctorHandler: Handler<typeof callDoctor> = async (request, scope) =>
  deskView(scope, await callDoctorTo(request, scope));
