import type { Program, ProgramSummary } from '../../../contract/program-shapes';
import { dateAt } from '../../../domain/availability/wall-clock';
import { stillPaid } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { hasLabExpired, nextBill, paidOrders } from '../../../domain/programs/facts';
import { sessionNumbers, sessionsLeft } from '../../../domain/programs/sessions';
import type { NextStep } from '../../../domain/programs/vocabulary';
import { dateOf, dayOf } from '../../../domain/time';
import { accountOf } from '../../clinic/sales/ledger';
import { offers } from '../../platform/catalog/widget-codes';
import type { Work } from '../../platform/context/context';
import type { OrderRecord } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { summaryOf } from '../consultations/views';
import { offerView } from './offers';
import type { ProgramState } from './records';
import { priceOfProgram } from './records';
import { refundIfCancelled } from './steps';

type Reader = Work & { business: Business };

const expectedOn = (
  { timeZone }: Business,
  { terms, facts }: ProgramState,
  order: OrderRecord | undefined,
) =>
  order?.address && (order.deliveredOn || facts.cancelledAt === null)
    ? dateOf(dayOf(dateAt(order.at, timeZone)) + terms.deliveryDays)
    : null;

/** An outage says nothing of the card, so the answer before it counts. */
function awaitsApproval({ facts }: ProgramState): boolean {
  const last = facts.orders.findLast(
    ({ declineCode }) => declineCode && declineCode !== 'payment.unavailable',
  );
  return last?.declineCode === 'payment.holderNeeded' || last?.declineCode === 'payment.notApproved';
}

export function programSummaryOf(business: Business, program: ProgramState): ProgramSummary {
  const { id, reference, createdAt, terms, rules, standing, forms, facts } = program;
  const { status, step, date, at, sessionNumber } = standing;
  const formIds: Partial<Record<NextStep, string>> = {
    preAssess: terms.assessment,
    reassess: terms.reassessment,
    signForms: forms.find((form) => form.status === 'toSign')?.formId,
  };
  const arrival =
    status === 'pendingMedicationDelivery' ? expectedOn(business, program, paidOrders(facts).at(-1)) : null;
  return {
    id,
    reference,
    createdAt,
    status,
    kind: rules.kind,
    name: terms.name,
    sessionNumber: sessionNumber ?? null,
    next: {
      step,
      date: date ?? arrival,
      at: at ?? null,
      formId: formIds[step] ?? null,
      ...(step === 'mendPayment' && { awaitsApproval: awaitsApproval(program) }),
    },
  };
}

function autoRenewalOf({ rules, facts, standing, hasCard }: ProgramState): Program['autoRenewal'] {
  if (rules.kind !== 'shipped' || !hasCard) return null;
  const chosen = facts.autoRenewal?.disabledAt === null ? 'on' : 'disabled';
  return {
    state: facts.autoRenewal ? chosen : 'off',
    amount: rules.price + rules.serviceFee,
    nextChargeOn: standing.step === 'awaitRenewal' ? (standing.date ?? null) : null,
  };
}

function sessionsOf({ sessions, sessionRows }: ProgramState): Program['sessions'] {
  const numbers = sessionNumbers(sessions.map(({ status }) => status));
  return sessionRows.flatMap(({ id, status, startsAt, visit }, index) =>
    status === 'declined'
      ? []
      : {
          bookingId: id,
          status,
          number: numbers[index] ?? 0,
          start: startsAt,
          timeZone: fromJson(visit).timeZone,
        },
  );
}

function sessionVisitOf(
  { facilities, providers }: Business,
  { terms }: ProgramState,
): Program['sessionVisit'] {
  const serviceId = terms.sessions?.service;
  if (!serviceId) return null;
  const staff = providers.filter((provider) => offers(provider, serviceId));
  const staffed = facilities.filter(({ key }) => staff.some(({ hours }) => Object.hasOwn(hours, key)));
  return { serviceId, facilities: staffed.map(({ key, name }) => ({ id: key, name })) };
}

export async function programViewOf(reader: Reader, program: ProgramState): Promise<Program> {
  const { business } = reader;
  const { terms, rules, facts, standing, forms, today, consultationRow } = program;
  const { lab, approval, reviews } = facts;
  const account = await accountOf(reader, program.id, priceOfProgram(program));
  return {
    ...programSummaryOf(business, program),
    forms,
    today,
    reviews,
    offer: offerView(terms),
    timeline: standing.timeline,
    actions: standing.actions,
    lab: lab && { ...lab, status: hasLabExpired(facts, today) ? 'expired' : lab.status },
    labPlaces: (terms.labs?.places ?? []).map(({ key, name, address }) => ({ id: key, name, address })),
    consultation: consultationRow ? await summaryOf(reader, consultationRow) : null,
    message: facts.decision?.message ?? '',
    approval: approval && { ...approval, sessionsLeft: sessionsLeft(program) },
    nextOrder: nextBill(rules, facts),
    orders: facts.orders
      .filter(({ state }) => state !== 'declined')
      .map((order, index) => ({
        ...order,
        number: index + 1,
        expectedOn: expectedOn(business, program, order),
      })),
    sessions: sessionsOf(program),
    sessionVisit: sessionVisitOf(business, program),
    autoRenewal: autoRenewalOf(program),
    account,
    refundIfCancelled: Math.min(refundIfCancelled(program, reader.now()), stillPaid(account)),
  };
}
