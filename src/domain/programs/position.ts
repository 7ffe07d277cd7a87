import type { BookingStatus } from '../booking-status';
import { dateOf, dayOf } from '../time';
import { type Approval, hasLabExpired, paidOrders, type Situation } from './facts';
import { sessionNumbers, sessionsLeft } from './sessions';
import type { NextStep, ProgramStage, ProgramStatus } from './vocabulary';

/** A renewal is never charged with less warning than this. */
export const NOTICE_DAYS = 3;

/** Where a program has got to. */
export interface Position {
  stage: ProgramStage;
  status: ProgramStatus;
  step: NextStep;
  date?: string;
  at?: number;
  sessionNumber?: number;
}

const at = (
  stage: ProgramStage,
  status: ProgramStatus,
  step: NextStep,
  more: Partial<Position> = {},
): Position => ({ stage, status, step, ...more });

const labStatuses = {
  booked: 'labTestBooked',
  inProgress: 'labTestInProgress',
  completed: 'labTestCompleted',
} as const;

/** Null once there is a result that is still good. */
function waitingForLab({ facts, today }: Situation, unbooked: ProgramStatus): Position | null {
  const { lab } = facts;
  if (!lab || hasLabExpired(facts, today)) return at('labs', unbooked, 'bookLab');
  return lab.status === 'reported'
    ? null
    : at('labs', labStatuses[lab.status], 'awaitLab', { date: lab.date });
}

const latestCheckIn = ({ facts }: Situation) =>
  facts.reviews.findLast(
    ({ kind, ordersBefore }) => kind === 'checkIn' && ordersBefore === paidOrders(facts).length,
  );

/** Null unless the coming order needs a check-in that has not been approved. */
function waitingForCheckIn(situation: Situation, unasked: ProgramStatus): Position | null {
  const { rules, facts } = situation;
  const isFirst = paidOrders(facts).length === 0;
  if (rules.checkIns !== 'both' && rules.checkIns !== (isFirst ? 'start' : 'refills')) return null;
  const stage = isFirst ? 'order' : 'refills';
  const checkIn = latestCheckIn(situation);
  if (!checkIn) return at(stage, unasked, 'checkIn');
  if (!checkIn.outcome) return at(stage, 'checkinBooked', 'awaitReview');
  return checkIn.outcome === 'denied' ? at(stage, 'checkinDenied', 'checkIn') : null;
}

function beforeDecision(situation: Situation): Position {
  const { rules, consultation, hasFormsToSign, isRuledOut } = situation;
  const labsFirst = rules.labs?.when === 'before';
  if (!consultation) {
    if (hasFormsToSign || isRuledOut) return at('forms', 'pendingConsultation', 'signForms');
    if (!labsFirst) return at('consultation', 'pendingConsultation', 'bookConsultation');
    return (
      waitingForLab(situation, 'pendingConsultation') ??
      at('consultation', 'labReportReceived', 'bookConsultation')
    );
  }
  switch (consultation.status) {
    case 'confirming':
      return at('consultation', 'pendingPaymentApproval', 'awaitPayment');
    case 'scheduled': {
      const step = consultation.isOpen ? 'joinConsultation' : 'awaitConsultation';
      return at('consultation', 'awaitingConsultation', step, { at: consultation.start });
    }
    case 'lapsed':
    case 'incomplete':
      return at('consultation', consultation.status, 'rebookConsultation');
    case 'noDoctor':
      return at('consultation', 'pendingConsultation', 'rebookConsultation');
    default:
      return at('decision', 'awaitingConsultation', 'awaitDecision');
  }
}

function beforeFirstOrder(situation: Situation, { validUntil }: Approval): Position {
  const { rules, today } = situation;
  if (validUntil < today) return at('order', 'consultationExpired', 'none');
  const ready = rules.kind === 'shipped' ? 'pendingMedicationOrder' : 'approved';
  return (
    (rules.labs && waitingForLab(situation, 'approved')) ??
    waitingForCheckIn(situation, 'approved') ??
    at('order', latestCheckIn(situation) ? 'checkinApproved' : ready, 'order', { date: validUntil })
  );
}

const afterSession: Partial<Record<BookingStatus, ProgramStatus>> = {
  completed: 'sessionCompleted',
  cancelled: 'sessionCancelled',
  incomplete: 'incomplete',
};

function amongSessions(situation: Situation, { validUntil }: Approval): Position {
  const { sessions, today } = situation;
  const index = sessions.findIndex(({ status }) => status === 'upcoming' || status === 'inProgress');
  if (index >= 0) {
    const sessionNumber = sessionNumbers(sessions.map(({ status }) => status))[index];
    return at('sessions', 'sessionUpcoming', 'awaitSession', { sessionNumber, at: sessions[index]?.start });
  }
  if (sessionsLeft(situation) <= 0) return at('sessions', 'completed', 'none');
  if (validUntil < today) return at('sessions', 'expired', 'none');
  // A cancelled session says nothing once another has been booked, even for an earlier day.
  const last = sessions.findLast(({ status, isLastBooked }) => status !== 'cancelled' || isLastBooked);
  const status = (last && afterSession[last.status]) ?? 'confirmed';
  return at('sessions', status, 'bookSession', { date: validUntil });
}

/** The day on which the card is charged: when the refill is due, or later if notice could not be given by then. */
function renewalDay(situation: Situation, approval: Approval, dueDay: number): number | null {
  const { autoRenewal, noticeFor } = situation.facts;
  if (!autoRenewal || autoRenewal.disabledAt !== null) return null;
  const cleared = [autoRenewal.enabledOn, approval.givenOn, latestCheckIn(situation)?.answeredOn];
  return Math.max(
    dueDay,
    noticeFor ? dayOf(noticeFor) : 0,
    ...cleared.map((date) => (date ? dayOf(date) + NOTICE_DAYS : 0)),
  );
}

function afterDelivery(situation: Situation, approval: Approval, deliveredOn: string): Position {
  const { rules, facts, today } = situation;
  const { orders, reviews } = facts;
  const dueDay = dayOf(deliveredOn) + rules.refillDays;
  const chargeDay = renewalDay(situation, approval, dueDay);
  const isNewDose = approval.dose !== paidOrders(facts).at(-1)?.dose;

  if (reviews.some(({ kind, outcome }) => kind === 'reassessment' && !outcome))
    return at('reassessment', 'pending', 'awaitReview');
  if (approval.validUntil < today) return at('reassessment', 'expired', 'reassess');
  const runsOutFirst = !isNewDose && dayOf(approval.validUntil) < (chargeDay ?? dueDay);
  if (runsOutFirst || sessionsLeft(situation) <= 0)
    return at('reassessment', 'medicationDelivered', 'reassess');

  const checkIn = waitingForCheckIn(situation, 'medicationDelivered');
  if (checkIn) return checkIn;
  if (isNewDose) return at('refills', 'pendingMedicationOrder', 'reorder');
  if (chargeDay !== null) {
    const declined = orders.slice(orders.findLastIndex(({ state }) => state === 'paid') + 1);
    return declined.some(({ isRenewal }) => isRenewal)
      ? at('refills', 'pendingPayment', 'mendPayment')
      : at('refills', 'selfMedicationProgramUpcoming', 'awaitRenewal', { date: dateOf(chargeDay) });
  }
  const last = reviews.at(-1);
  const isStopped = last?.outcome === 'stopped' && last.ordersBefore === paidOrders(facts).length;
  const status = isStopped ? 'upgradeStopped' : 'medicationDelivered';
  return dayOf(today) < dueDay
    ? at('refills', status, 'awaitRefill', { date: dateOf(dueDay) })
    : at('refills', status, 'reorder');
}

function afterApproval(situation: Situation, approval: Approval): Position {
  const { rules, facts } = situation;
  const paid = paidOrders(facts);
  const last = paid.at(-1);
  if (facts.orders.some(({ state }) => state === 'paying'))
    return at(last ? 'refills' : 'order', 'pendingPaymentApproval', 'awaitPayment');
  if (!last) return beforeFirstOrder(situation, approval);
  if (rules.kind === 'inClinic') return amongSessions(situation, approval);
  if (facts.reviews.some(({ outcome }) => outcome === 'discontinued'))
    return at('reassessment', 'completed', 'none');
  if (last.deliveredOn) return afterDelivery(situation, approval, last.deliveredOn);
  const step = last.pharmacy === 'ordered' ? 'confirmDelivery' : 'awaitPharmacy';
  return at(paid.length > 1 ? 'refills' : 'delivery', 'pendingMedicationDelivery', step);
}

function onCourse(situation: Situation): Position {
  const { assessment, decision, approval } = situation.facts;
  if (!assessment) return at('assessment', 'pending', 'preAssess');
  if (!assessment.passed) return at('assessment', 'unapproved', 'none');
  if (!decision) return beforeDecision(situation);
  if (approval) return afterApproval(situation, approval);
  if (decision.outcome !== 'screened') return at('decision', 'unapprovedByProfessional', 'none');
  const isValid = decision.allowsUntil !== null && decision.allowsUntil >= situation.today;
  return at('decision', isValid ? 'validConsultation' : 'consultationComplete', 'none');
}

/** The steps toward treatment. What is already booked or on its way, and all talk with the doctor, goes on. */
const heldSteps: NextStep[] = [
  'signForms',
  'order',
  'reorder',
  'mendPayment',
  'awaitRefill',
  'awaitRenewal',
  'bookSession',
];

export function positionOf(situation: Situation): Position {
  const position = onCourse(situation);
  const { facts, consultation, isRuledOut } = situation;
  if (facts.cancelledAt !== null)
    return at(
      consultation?.status === 'cancelled' ? 'consultation' : position.stage,
      'bookingCancelled',
      'none',
    );
  return isRuledOut && heldSteps.includes(position.step) ? at(position.stage, 'pending', 'onHold') : position;
}
