import type { NeededForm } from '../../../contract/consultation-shapes';
import type { ErrorCode } from '../../../contract/error-codes';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Price } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { dueOn, type Situation } from '../../../domain/programs/facts';
import { type ProgramStanding, programStanding } from '../../../domain/programs/standing';
import type { NextStep, ProgramAction } from '../../../domain/programs/vocabulary';
import { ownForms } from '../../clinic/forms/requirements';
import { updateRows } from '../../clinic/rows/rows';
import { saleMaker } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { pageOf } from '../../platform/db/count';
import type {
  ConsultationRow,
  ProgramRecord,
  ProgramRow,
  ProgramTerms,
} from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { billOf, dueOf } from '../consultations/fee';
import { consultationFor, isRoomOpen, isUnderWay } from '../consultations/records';
import { rulesOf, screeningFormsOf } from './offers';

/** A program, with all that bears on it and where that leaves it. */
export interface ProgramState extends Omit<ProgramRow, 'terms' | 'facts'>, Situation {
  terms: ProgramTerms;
  facts: ProgramRecord;
  consultationRow: ConsultationRow | undefined;
  sessionRows: BookingRow[];
  forms: NeededForm[];
  standing: ProgramStanding;
}

const sessionsOf = async ({ db }: Work, { sessionIds }: ProgramRecord) =>
  sessionIds.length === 0
    ? []
    : db
        .selectFrom('bookings')
        .selectAll()
        .where('id', 'in', sessionIds)
        .orderBy('startsAt')
        .orderBy('id')
        .execute();

export async function stateOf(work: Work, business: Business, row: ProgramRow): Promise<ProgramState> {
  const now = work.now();
  const [terms, facts] = [fromJson(row.terms), work.sealer.open(row.facts)];
  const consultationRow = await consultationFor(work, { programId: row.id });
  const sessionRows = await sessionsOf(work, facts);
  const needs = [...terms.forms, ...terms.consultationTerms.forms];
  const forms = await ownForms(work, business, row.clientId, needs, screeningFormsOf(business, terms));
  const situation = {
    facts,
    rules: rulesOf(terms),
    today: dateAt(now, business.timeZone),
    hasCard: row.cardId !== null,
    hasFormsToSign: forms.some(({ status }) => status === 'toSign'),
    isRuledOut: forms.some(({ status }) => status === 'notEligible'),
    consultation:
      consultationRow && consultationRow.status !== 'declined'
        ? {
            status: consultationRow.status,
            start: consultationRow.startsAt,
            isOpen: isRoomOpen(consultationRow, now),
            isUnderWay: isUnderWay(consultationRow),
          }
        : null,
    sessions: sessionRows.flatMap(({ id, status, startsAt }) =>
      status === 'declined' ? [] : { status, start: startsAt, isLastBooked: id === facts.sessionIds.at(-1) },
    ),
  };
  return {
    ...row,
    ...situation,
    terms,
    consultationRow,
    sessionRows,
    forms,
    standing: programStanding(situation),
  };
}

export const programsWith = ({ db }: Pick<Work, 'db'>, match: Partial<ProgramRow>) =>
  db.selectFrom('programs').where((eb) => eb.and(match));

/** One of this business's programs and, with `clientId`, one of theirs. */
export async function readProgram(work: Work, business: Business, id: string, clientId?: string) {
  const match = { id, businessId: business.code, ...(clientId && { clientId }) };
  const row = await programsWith(work, match).selectAll().executeTakeFirst();
  return stateOf(work, business, row ?? refuse('request.notFound'));
}

export const ownProgram = (scope: Work & { business: Business; client: { id: string } }, id: string) =>
  readProgram(scope, scope.business, id, scope.client.id);

const newestWith = (work: Work, match: Partial<ProgramRow>) =>
  programsWith(work, match).selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');

/** Those that have not ended, newest first. */
export async function openPrograms(work: Work, business: Business, match: Partial<ProgramRow> = {}) {
  const rows = await newestWith(work, { ...match, businessId: business.code, isOpen: 1 }).execute();
  const programs: ProgramState[] = [];
  for (const row of rows) programs.push(await stateOf(work, business, row));
  return programs.filter(({ standing }) => standing.step !== 'none');
}

/** One page of them all, newest first. */
export async function pageOfPrograms(
  work: Work,
  business: Business,
  match: Partial<ProgramRow>,
  { page, pageSize }: { page: number; pageSize: number },
) {
  const { rows, ...paging } = await pageOf(
    newestWith(work, { ...match, businessId: business.code }),
    page,
    pageSize,
  );
  return { ...paging, programs: await Promise.all(rows.map((row) => stateOf(work, business, row))) };
}

export async function recordFacts(work: Work, { id, facts }: ProgramState, changes: Partial<ProgramRecord>) {
  const sealed = work.sealer.seal({ ...facts, ...changes });
  await updateRows(work.db, 'programs', { id }, { facts: sealed });
}

export async function setCard({ db }: Work, id: string, cardId: string | null): Promise<void> {
  await updateRows(db, 'programs', { id }, { cardId });
}

/** What has to happen first, by where the program stands. */
const reasons: Partial<Record<NextStep, ErrorCode>> = {
  none: 'program.ended',
  onHold: 'program.onHold',
  preAssess: 'program.assessmentFirst',
  reassess: 'program.assessmentFirst',
  signForms: 'consultation.formsFirst',
  bookLab: 'program.labsFirst',
  awaitLab: 'program.labsFirst',
  bookConsultation: 'program.consultationFirst',
  rebookConsultation: 'program.consultationFirst',
  awaitConsultation: 'program.withDoctor',
  joinConsultation: 'program.withDoctor',
  awaitDecision: 'program.withDoctor',
  awaitReview: 'program.withDoctor',
  checkIn: 'program.checkInFirst',
  awaitPayment: 'program.paymentPending',
  awaitPharmacy: 'program.orderOnItsWay',
  confirmDelivery: 'program.orderOnItsWay',
  awaitRefill: 'program.refillNotDue',
  awaitRenewal: 'program.refillNotDue',
};

export const refuseStep = ({ standing }: ProgramState): never =>
  refuse(reasons[standing.step] ?? 'program.outOfOrder');

export function requireAction(program: ProgramState, ...anyOf: ProgramAction[]): void {
  if (!anyOf.some((action) => program.standing.actions.includes(action))) refuseStep(program);
}

/** Its consultation has been booked, and not decided. */
export const awaitsDoctor = ({ consultation, facts }: ProgramState): boolean =>
  !!consultation && !facts.decision;

/** One sale has the fee, the hold and every order. */
export const saleOfProgram = saleMaker('program');

export function priceOfProgram(program: Pick<ProgramState, 'facts' | 'consultationRow' | 'cardId'>): Price {
  const { facts, consultationRow, cardId } = program;
  const bills = facts.orders.flatMap(({ state, bill }) => (state === 'declined' ? [] : bill));
  const fee = consultationRow && billOf(consultationRow);
  const ordered = sum(bills.map(dueOn));
  const due = ordered + (consultationRow ? dueOf(consultationRow) : 0);
  const giftCard = sum([fee, ...bills].map((each) => each?.giftCard ?? 0));
  return { full: ordered + (fee?.due ?? 0), giftCard, due, collect: due, cardId, takesAtDesk: !cardId };
}
