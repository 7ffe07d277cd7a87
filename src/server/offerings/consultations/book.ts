import type { RequestOf } from '../../../contract/call';
import type { bookConsultation, moveConsultation } from '../../../contract/consultations';
import type { Business } from '../../../domain/catalog/business-file';
import { isTimeZone } from '../../../domain/catalog/values';
import { HOUR, MINUTE } from '../../../domain/time';
import { countCodes, normalizeCode } from '../../clinic/benefits/codes';
import { quoteVirtual, requireAgreed, spendCodes } from '../../clinic/benefits/virtual-quote';
import { askedAt, keepReservation, release, reservationOf } from '../../clinic/calendar/calendar-entries';
import { freeTimes } from '../../clinic/calendar/free-times';
import { requireRoom } from '../../clinic/calendar/upcoming-limit';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { requireAccountDetails } from '../../clinic/clients/details';
import { peopleOf } from '../../clinic/clients/people';
import { ownForms } from '../../clinic/forms/requirements';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import { findRow, insertRows } from '../../clinic/rows/rows';
import { addSale } from '../../clinic/sales/sale';
import { openSale } from '../../clinic/sales/settle';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { unusedReference } from '../../platform/context/references';
import { requireInForce } from '../../platform/db/catalogs';
import type { CalendarEntryRow } from '../../platform/db/tables';
import type { ConsultationRow, ConsultationTerms } from '../../platform/db/virtual-tables';
import { newId } from '../../platform/ids';
import { fromJson, toJson } from '../../platform/json';
import { refuse, refuseField } from '../../platform/refusal';
import { everyDoctor, occupyDoctor } from './doctors';
import { schedule, withDoctor } from './outcomes';
import { feeKept, findConsultation, readConsultation, updateConsultation } from './records';
import { changeConsultation, saleOfConsultation } from './sale';
import { clearRoom } from './seats';
import { dependentOf, type Subject, subjectOf } from './subject';
import { isPatientBusy, planFor } from './times';

type Wish = Pick<
  RequestOf<typeof bookConsultation>,
  'state' | 'doctorId' | 'start' | 'timeZone' | 'personId'
>;

export const zoneOr = ({ timeZone }: Business, asked: string): string =>
  asked && isTimeZone(asked) ? asked : timeZone;

export const callAt = (start: number, { duration }: ConsultationTerms) =>
  ({ mode: 'video', startsAt: start, endsAt: start + duration * MINUTE }) as const;

/** Finds the doctor and the time, by the reservation if one was `held`. Hold `everyDoctor`. */
async function arrange(scope: ClientScope, subject: Subject, wish: Wish, held?: CalendarEntryRow) {
  const { start, state } = wish;
  const { terms, consultationId } = subject;
  const mode = start === undefined ? 'review' : 'video';
  if (!terms.modes.includes(mode))
    refuseField('scheduleDateTimeInUTC', mode === 'review' ? 'field.required' : 'field.invalid');
  if (mode === 'video' && !scope.video.connects) refuse('video.notOffered');
  const plan = planFor(scope, subject, wish);
  const first = plan.providers[0] ?? refuse('consultation.noDoctor');
  const where = { state, timeZone: zoneOr(scope.business, wish.timeZone) };
  if (start !== undefined) {
    const overlooking = { consultationId, clientId: scope.client.id };
    const times = freeTimes(scope, plan, overlooking, askedAt(scope, held, start));
    const doctor = await times.providerAt(start, held?.providerId);
    if (await isPatientBusy(scope, subject, start, wish.personId)) refuse('person.busy');
    return { ...where, ...callAt(start, terms), ...withDoctor(doctor) };
  }
  const now = scope.now();
  return {
    ...where,
    ...withDoctor(first),
    mode,
    startsAt: now,
    endsAt: now + terms.reviewHours * HOUR,
  } as const;
}

type Given = Omit<ConsultationRow, keyof ReturnType<typeof blank> | 'reference' | 'terms' | 'note'>;

const blank = (now: number) =>
  ({
    id: newId(),
    status: 'confirming',
    declineCode: null,
    sequence: 0,
    asks: toJson<never[]>([]),
    decision: null,
    metAt: null,
    isPaused: 0,
    isClinicAtFault: 0,
    createdAt: now,
  }) as const;

/** Writes it down as confirming, and takes the doctor's time. */
export async function addConsultation(
  work: Work,
  business: Business,
  given: Given,
  terms: ConsultationTerms,
  note: string,
) {
  const consultation: ConsultationRow = {
    ...blank(work.now()),
    ...given,
    reference: await unusedReference(work, 'consultations'),
    terms: toJson(terms),
    note: work.sealer.seal(note),
  };
  await requireInForce(work.db, business);
  await insertRows(work.db, 'consultations', consultation);
  if (!given.programId) await addSale(work, saleOfConsultation(business, consultation));
  await occupyDoctor(work, consultation);
  return consultation;
}

type Request = RequestOf<typeof bookConsultation>;
type Scope = ClientScope & { idempotencyKey: string };

/** `scope` is inside the transaction. */
async function place(scope: Scope, request: Request): Promise<ConsultationRow> {
  const { business, client, idempotencyKey } = scope;
  requireGoodStanding(scope);
  await requireAccountDetails(scope);
  const subject = await subjectOf(scope, request.about);
  const { terms, hold, bookingId, programId } = subject;
  if (subject.consultationId) refuse('consultation.exists');
  if (!bookingId) await requireRoom(scope, scope);

  const { dependent, forms } = await patientFor(scope, subject, request.personId);
  if (forms.some(({ status }) => status === 'notEligible')) refuse('form.notEligible');
  if (forms.some(({ status }) => status === 'toSign')) refuse('consultation.formsFirst');
  const held = request.start === undefined ? undefined : await reservationOf(scope, client.id);
  const arranged = await arrange(scope, subject, request, held);
  if (held) await release(scope, { clientId: client.id });
  const quoted = await quoteFee(scope, subject, request.codes);
  const { discount, giftCard, total, due } = quoted.bill;
  requireAgreed(quoted, request.expectedFee, request.expectedDue);
  const gateway = needsPaying(subject, due) ? scope.gatewayOf(business) : null;
  if ((gateway ? hold : 0) !== request.expectedHold) refuse('checkout.totalChanged');

  const cardId = gateway && (await cardToCharge(scope, gateway, client.id, request.cardId)).id;
  await subject.useCard?.(cardId);
  const owner = { businessId: business.code, clientId: client.id, bookingId, programId, idempotencyKey };
  const { language, note } = request;
  const codes = { promo: quoted.sources.promo, discount, giftCard };
  const consultation = await addConsultation(
    scope,
    business,
    {
      ...owner,
      ...arranged,
      personId: dependent?.id ?? client.id,
      type: 'service',
      language,
      cardId,
      collectible: total,
    },
    discount + giftCard > 0 ? { ...terms, codes } : terms,
    note,
  );
  await spendCodes(scope, programId ?? consultation.id, quoted);
  return consultation;
}

export const quoteFee = (scope: ClientScope, { terms, programKey, fee }: Subject, codes: string[]) =>
  quoteVirtual(scope, { keys: programKey ? [terms.key, programKey] : [terms.key], price: fee }, codes);

/** A program needs a card for its orders, even if codes cover its fee. */
export const needsPaying = ({ fee, hold, programId }: Subject, due: number): boolean =>
  (programId ? fee : due) + hold > 0;

/** Who it is for, and where they stand with its own forms and those of the services that it is for. */
export async function patientFor(
  scope: ClientScope,
  { terms, personId }: Subject,
  chosen: string | undefined,
) {
  const { business, client } = scope;
  if (!personId && (await peopleOf(scope, client)).some(({ id, removedAt }) => id === chosen && removedAt))
    refuse('person.notFound');
  const dependent = await dependentOf(scope, client.id, personId ?? chosen);
  const services = business.services.filter(({ key }) => terms.serviceIds.includes(key));
  const needs = [terms, ...services].flatMap(({ forms }) => forms);
  return { dependent, forms: await ownForms(scope, business, dependent?.id ?? client.id, needs) };
}

export async function bookAndPay(request: Request, scope: Scope): Promise<ConsultationRow> {
  const { business, client, idempotencyKey } = scope;
  await countCodes(scope, client, request.codes);
  let reservation: CalendarEntryRow | undefined;
  const { id } = await openSale(
    scope,
    { providers: everyDoctor(business), client: client.id, codes: request.codes.map(normalizeCode) },
    {
      earlier: ({ db }) => findRow(db, 'consultations', { clientId: client.id, idempotencyKey }),
      async place(work) {
        reservation = await reservationOf(work, client.id);
        return place({ ...scope, ...work }, request);
      },
      afterAnswer: async (work, { id }) =>
        keepReservation(work, reservation, await readConsultation(work, id)),
      saleOf: (consultation) => saleOfConsultation(business, consultation),
    },
  );
  return findConsultation(scope, id);
}

export async function move(request: RequestOf<typeof moveConsultation>, scope: ClientScope) {
  const { business } = scope;
  const { consultationId: id, start, doctorId } = request;
  return changeConsultation(scope, business, await findConsultation(scope, id), async (work, before) => {
    const isLive = before.status === 'scheduled' || before.status === 'pending';
    const isSameTime = start === undefined ? before.mode === 'review' : start === before.startsAt;
    // The repeat of a request whose reply was lost.
    if (
      isLive &&
      isSameTime &&
      request.state === before.state &&
      (doctorId ?? before.providerId) === before.providerId
    )
      return;

    const inside = { ...scope, ...work };
    const arranged = await arrange(inside, await subjectOf(inside, { kind: 'consultation', id }), request);
    if (isLive && arranged.providerId !== before.providerId)
      await raise(work, business, 'consultation.doctorReleased', { consultation: before });
    await requireInForce(work.db, business);
    await clearRoom(work, before);
    const moved = await updateConsultation(work, id, {
      ...arranged,
      terms: toJson({ ...fromJson(before.terms), feeDue: feeKept(before, work.now()) ?? 0 }),
      sequence: before.sequence + 1,
      metAt: null,
      isPaused: 0,
      isClinicAtFault: 0,
    });
    await occupyDoctor(work, moved);
    await schedule(work, business, moved, 'moved');
  });
}
