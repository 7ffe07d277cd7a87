import { cancellationTermsFor, feeToCancel, mayMove } from '../../../domain/cancellation';
import { isRebookable, JOIN_EARLY } from '../../../domain/consultation';
import { MINUTE } from '../../../domain/time';
import { giftCardSpent } from '../../clinic/benefits/redemptions';
import { findRow, readRow, updateRow } from '../../clinic/rows/rows';
import { readSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { billOf } from './fee';

type Reader = Pick<Work, 'db'>;

/** How long one side waits for the other, at the least. */
const GRACE = 15 * MINUTE;

/** It has been neither decided nor called off. */
export const UNSETTLED: ConsultationRow['status'][] = [
  'confirming',
  'scheduled',
  'pending',
  'incomplete',
  'lapsed',
  'noDoctor',
];

export const readConsultation = ({ db }: Reader, id: string): Promise<ConsultationRow> =>
  readRow(db, 'consultations', { id });

export const updateConsultation = ({ db }: Reader, id: string, changes: Partial<ConsultationRow>) =>
  updateRow(db, 'consultations', { id }, changes);

/** Those that were not declined at checkout. */
export const consultationsWith = ({ db }: Reader, match: Partial<ConsultationRow>) =>
  db
    .selectFrom('consultations')
    .where((eb) => eb.and(match))
    .where('status', '!=', 'declined');

/** The latest of a visit or a program. */
export const consultationFor = (reader: Reader, owner: { bookingId: string } | { programId: string }) =>
  consultationsWith(reader, owner)
    .selectAll()
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirst();

/** The one that a visit's client has paid for, while it is unsettled. A later call by staff does not replace it. */
export const paidForVisit = (reader: Reader, bookingId: string) =>
  consultationsWith(reader, { bookingId, type: 'service' })
    .selectAll()
    .where('status', 'in', UNSETTLED)
    .executeTakeFirst();

/** One of this business's and, for a client, one of their own. A declined one answers with its decline. */
export async function findConsultation(
  { db, business, client }: Reader & { business: { code: string }; client?: { id: string } },
  id: string,
): Promise<ConsultationRow> {
  const found = await findRow(db, 'consultations', { id, businessId: business.code });
  if (!found || (client && found.clientId !== client.id)) refuse('request.notFound');
  return found.declineCode ? refuse(client ? found.declineCode : 'request.notFound') : found;
}

export function requireStatus({ status }: ConsultationRow, ...allowed: ConsultationRow['status'][]): void {
  if (allowed.includes(status)) return;
  if (status === 'completed') refuse('consultation.decided');
  refuse(status === 'cancelled' ? 'consultation.cancelled' : 'consultation.locked');
}

export const currentAsk = ({ asks }: ConsultationRow) => fromJson(asks).at(-1);

export const opensAt = ({ type, startsAt, createdAt }: ConsultationRow): number =>
  type === 'inSession' ? createdAt : startsAt - JOIN_EARLY;

/** A doctor who is called in late gets as long as the first had. */
export const lapsesAt = (consultation: ConsultationRow): number =>
  Math.max(consultation.endsAt, consultation.startsAt + GRACE, (currentAsk(consultation)?.at ?? 0) + GRACE);

export const isRoomOpen = (consultation: ConsultationRow, now: number): boolean =>
  consultation.status === 'scheduled' &&
  now >= opensAt(consultation) &&
  (consultation.metAt !== null || now < lapsesAt(consultation));

/** The two have met, and the doctor has not decided yet. */
export const isUnderWay = ({ status, metAt }: ConsultationRow): boolean =>
  metAt !== null && (status === 'scheduled' || status === 'pending');

export const cancellationOf = (row: ConsultationRow) =>
  cancellationTermsFor(fromJson(row.terms).policy, row.startsAt, { total: billOf(row).total, tip: 0 });

/** A review that is overdue counts, as a call does to which no doctor came. */
const isClinicAtFault = (consultation: ConsultationRow, now: number): boolean =>
  consultation.isClinicAtFault === 1 ||
  (consultation.mode === 'review' && consultation.status === 'pending' && now > consultation.endsAt);

/** What the business keeps of the fee if the client calls it off now. Null if they cannot. */
export function feeKept(consultation: ConsultationRow, now: number): number | null {
  const { status, mode, programId, collectible } = consultation;
  const isCallable = ['scheduled', 'pending', 'lapsed', 'noDoctor'].includes(status);
  if (!isCallable || isUnderWay(consultation)) return null;
  if (isClinicAtFault(consultation, now)) return 0;
  if (programId) return collectible;
  const { feeDue = 0 } = fromJson(consultation.terms);
  return Math.max(feeDue, mode === 'review' ? 0 : feeToCancel(cancellationOf(consultation), now));
}

/** Whether a promo stays spent if the client calls it off now. The fee does not tell, since a promo can make it nothing. */
export function isLateToCancel(consultation: ConsultationRow, now: number): boolean {
  const { mode, programId, terms } = consultation;
  if (isClinicAtFault(consultation, now)) return false;
  if (programId || fromJson(terms).feeDue) return true;
  return mode === 'video' && now > cancellationOf(consultation).freeUntil;
}

export function clientActionsOn(consultation: ConsultationRow, now: number) {
  const { status, programId, type, metAt } = consultation;
  const isMovable =
    status === 'scheduled' &&
    metAt === null &&
    mayMove(cancellationOf(consultation), consultation.startsAt, now);
  const actions = [
    ['join', isRoomOpen(consultation, now)],
    ['reschedule', type === 'service' && isMovable],
    ['rebook', type === 'service' && status !== 'declined' && isRebookable(status)],
    ['cancel', !programId && feeKept(consultation, now) !== null],
  ] as const;
  return actions.filter(([, isAllowed]) => isAllowed).map(([action]) => action);
}

/** The visit that a consultation is for. */
export const visitOf = ({ db }: Reader, bookingId: string) =>
  db
    .selectFrom('bookings')
    .select(['id', 'reference', 'startsAt as start', 'localDate'])
    .where('id', '=', bookingId)
    .executeTakeFirstOrThrow();

/** What is left to keep of a fee, since a refund is never taken back. */
async function afterRefunds(work: Work, row: ConsultationRow, fee: number): Promise<number> {
  if (fee === 0 || row.programId) return fee;
  const { forgiven } = await readSale(work, row.id);
  return Math.min(fee, (await giftCardSpent(work, row.id)) + billOf(row).due - forgiven);
}

/** What the clinic would keep if the client cancelled now, or null if they cannot. */
export async function feeForCancelling(work: Work, row: ConsultationRow): Promise<number | null> {
  const fee = row.programId ? null : feeKept(row, work.now());
  return fee && afterRefunds(work, row, fee);
}

/** The terms of cancelling, with the late fee that would really be kept. One that a refund has cut is no percentage. */
export async function cancellationNow(work: Work, row: ConsultationRow) {
  const terms = cancellationOf(row);
  const lateFee = await afterRefunds(work, row, terms.lateFee);
  return lateFee < terms.lateFee ? { ...terms, lateFee, feePercent: 0 } : terms;
}
