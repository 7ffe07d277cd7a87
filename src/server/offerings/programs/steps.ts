import type { RequestOf } from '../../../contract/call';
import type * as contract from '../../../contract/programs';
import type { Business } from '../../../domain/catalog/business-file';
import { paidOrders, type Review, turnedOff } from '../../../domain/programs/facts';
import { LAB_HORIZON_DAYS, orderActions } from '../../../domain/programs/vocabulary';
import { dayOf } from '../../../domain/time';
import { stateOfZip } from '../../../domain/us-states';
import type { Outcome } from '../../clinic/benefits/returns';
import { requireAgreed, spendCodes } from '../../clinic/benefits/virtual-quote';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { newId } from '../../platform/ids';
import { refuse, refuseField } from '../../platform/refusal';
import { returnCodes } from '../consultations/fee';
import { callOffConsultation } from '../consultations/outcomes';
import { feeKept, isLateToCancel, UNSETTLED, updateConsultation } from '../consultations/records';
import { releaseVisit } from '../visits/requests';
import { addOrder, quoteOrder } from './orders';
import { type ProgramState, recordFacts, requireAction, setCard } from './records';
import { freshAssessment } from './start';

// Each of these runs inside `changeProgram`, and `scope` is inside its transaction.

type Request<Name extends keyof typeof contract> = RequestOf<(typeof contract)[Name]>;

export async function putToDoctor(
  scope: ClientScope,
  program: ProgramState,
  asked: Pick<Review, 'kind' | 'note' | 'recordId'>,
): Promise<void> {
  const { facts } = program;
  const unanswered = { outcome: null, answeredOn: null, message: '' };
  const review = {
    ...asked,
    ...unanswered,
    id: newId(),
    at: scope.now(),
    ordersBefore: paidOrders(facts).length,
  };
  await recordFacts(scope, program, { reviews: [...facts.reviews, review] });
  await raise(scope, scope.business, 'program.changed', { program, news: 'question' });
}

export async function assess(
  scope: ClientScope,
  program: ProgramState,
  { recordId }: Request<'submitAssessment'>,
) {
  const { facts, terms } = program;
  requireAction(program, 'preAssess', 'reassess');
  const formId = facts.assessment ? terms.reassessment : terms.assessment;
  const isUsed = [facts.assessment, ...facts.reviews].some((each) => each?.recordId === recordId);
  if (isUsed) refuse('program.assessmentFirst');
  const assessment = await freshAssessment(scope, scope.business, scope.client.id, { formId, recordId });
  await (facts.assessment
    ? putToDoctor(scope, program, { kind: 'reassessment', note: '', recordId })
    : recordFacts(scope, program, { assessment }));
}

export async function bookLab(
  scope: ClientScope,
  program: ProgramState,
  { placeId, date }: Request<'bookLab'>,
) {
  const { business } = scope;
  const { terms, today } = program;
  requireAction(program, 'bookLab');
  const { name, address } =
    terms.labs?.places.find(({ key }) => key === placeId) ?? refuseField('placeId', 'field.invalid');
  if (date < today || dayOf(date) > dayOf(today) + LAB_HORIZON_DAYS) refuseField('date', 'field.invalid');
  const place = { id: placeId, name, address };
  await recordFacts(scope, program, {
    lab: { at: scope.now(), status: 'booked', date, place, validUntil: null, result: '' },
  });
  await raise(scope, business, 'program.changed', { program, news: 'labBooked', date });
}

/** The doctor's license is for one state, so the medicine goes there. */
function shippingAddress(
  { rules, facts, consultationRow }: ProgramState,
  { address: typed }: Request<'orderMedication'>,
) {
  if (rules.kind !== 'shipped') return null;
  if (!typed) return paidOrders(facts).at(-1)?.address ?? refuseField('address', 'field.required');
  const { placeId: _, ...address } = typed;
  const state = stateOfZip(address.zip.slice(0, 5));
  if (state && state !== address.state) refuseField('address.zipcode', 'field.zip');
  return address.state === consultationRow?.state ? address : refuse('program.otherState');
}

export async function order(
  scope: ClientScope & { idempotencyKey: string },
  program: ProgramState,
  request: Request<'orderMedication'>,
): Promise<void> {
  const { business, client, idempotencyKey: key } = scope;
  const { id, facts } = program;
  if (facts.orders.some((each) => each.key === key)) return;
  requireGoodStanding(scope);
  requireAction(program, ...orderActions);
  const address = shippingAddress(program, request);
  const quoted = await quoteOrder(scope, program, request.codes);
  requireAgreed(quoted, request.expectedTotal, request.expectedDue);
  if (program.cardId) {
    const card = await cardToCharge(
      scope,
      scope.gatewayOf(business),
      client.id,
      request.cardId ?? program.cardId,
      program.cardId,
    );
    await setCard(scope, id, card.id);
  }
  const { due: _, ...bill } = quoted.bill;
  await addOrder(scope, program, { key, address, sources: quoted.sources }, bill);
  await spendCodes(scope, id, quoted);
}

/** How much of the consultation fee would go back if the client cancelled now. */
export function refundIfCancelled({ consultationRow }: ProgramState, now: number): number {
  if (!consultationRow) return 0;
  return consultationRow.collectible - (feeKept(consultationRow, now) ?? consultationRow.collectible);
}

export async function cancel(work: Work, business: Business, program: ProgramState, refundsFee: boolean) {
  const { facts, consultationRow, sessionRows } = program;
  const now = work.now();
  await recordFacts(work, program, { cancelledAt: now, autoRenewal: turnedOff(facts.autoRenewal, now) });
  let benefits: Outcome | undefined;
  if (consultationRow) {
    const isOwedBack = feeKept(consultationRow, now) !== null && !isLateToCancel(consultationRow, now);
    // Once there is an order, the fee has been taken off its price.
    const isWaived = (refundsFee || isOwedBack) && paidOrders(facts).length === 0;
    if (UNSETTLED.includes(consultationRow.status)) {
      await callOffConsultation(
        work,
        business,
        consultationRow,
        isWaived ? 0 : consultationRow.collectible,
        !isWaived,
      );
    } else if (isWaived) {
      await updateConsultation(work, consultationRow.id, { collectible: 0 });
      benefits = await returnCodes(work, business, consultationRow, null);
    }
  }
  for (const session of sessionRows.filter(({ status }) => status === 'upcoming'))
    await releaseVisit(work, business, session);
  const mayArrive = paidOrders(facts).some(({ pharmacy, deliveredOn }) => pharmacy && !deliveredOn);
  await raise(work, business, 'program.changed', { program, news: 'cancelled', benefits, mayArrive });
}
