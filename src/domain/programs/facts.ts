import type { BookingStatus } from '../booking-status';
import type { ConsultationStatus, DecisionOutcome } from '../consultation';
import type { LabProgress, PharmacyProgress, ProgramKind, ReviewKind, ReviewOutcome } from './vocabulary';

// `at` is an instant. A date, or a name that ends in `On` or `Until`, is a calendar date at the clinic.

/** The rules that a program was started under. */
export interface ProgramRules {
  kind: ProgramKind;
  price: number;
  consultationFee: number;
  serviceFee: number;
  labs: { when: 'before' | 'after' } | null;
  checkIns: 'none' | 'start' | 'refills' | 'both';
  refillDays: number;
}

export interface Approval {
  at: number;
  givenOn: string;
  doctorName: string;
  /** Their key as a provider. Approvals that 0.1.0 stored have only the name. */
  doctorId?: string;
  dose: string;
  /** Sessions in the clinic, or orders that may be shipped. */
  sessions: number;
  /** How many orders had been placed when it was given. They do not count against it. */
  ordersBefore: number;
  validUntil: string;
}

export interface OrderBill {
  price: number;
  /** What a promo took off the price. */
  discount?: number;
  credit: number;
  serviceFee: number;
  total: number;
  /** How much of the total a gift card paid. */
  giftCard?: number;
}

/** What is left for the card or the desk. */
export const dueOn = ({ total, giftCard = 0 }: OrderBill): number => total - giftCard;

export interface Order {
  at: number;
  state: 'paying' | 'paid' | 'declined';
  isRenewal: boolean;
  dose: string;
  bill: OrderBill;
  pharmacy: PharmacyProgress | null;
  deliveredOn: string | null;
}

export interface Review {
  id: string;
  kind: ReviewKind;
  at: number;
  /** How many orders had been placed when it was asked for. */
  ordersBefore: number;
  note: string;
  recordId: string | null;
  outcome: ReviewOutcome | null;
  answeredOn: string | null;
  message: string;
}

/** All that has been recorded of a program. Its status is never stored: `programStanding` works it out. */
export interface ProgramFacts {
  assessment: { at: number; recordId: string; passed: boolean } | null;
  lab: { at: number; status: LabProgress; date: string; validUntil: string | null } | null;
  /** `allowsUntil` is the last day for the other services that it allows, if there are any. */
  decision: { at: number; outcome: DecisionOutcome; message: string; allowsUntil: string | null } | null;
  approval: Approval | null;
  orders: Order[];
  reviews: Review[];
  autoRenewal: { at: number; enabledOn: string; consent: string; disabledAt: number | null } | null;
  /** The renewal date that the client was last told of. No renewal is charged before it. */
  noticeFor: string | null;
  /** The last day of the approval that the client has been told is over. */
  expiryToldFor?: string;
  cancelledAt: number | null;
}

export const noFacts = {
  assessment: null,
  lab: null,
  decision: null,
  approval: null,
  orders: [],
  reviews: [],
  autoRenewal: null,
  noticeFor: null,
  cancelledAt: null,
} satisfies ProgramFacts;

/** A program, with what other records say of it today. */
export interface Situation {
  rules: ProgramRules;
  facts: ProgramFacts;
  today: string;
  hasCard: boolean;
  hasFormsToSign: boolean;
  isRuledOut: boolean;
  consultation: { status: ConsultationStatus; start: number; isOpen: boolean; isUnderWay: boolean } | null;
  /** By start. */
  sessions: { status: BookingStatus; start: number; isLastBooked: boolean }[];
}

export const paidOrders = <O extends Order>({ orders }: { orders: O[] }): O[] =>
  orders.filter(({ state }) => state === 'paid');

export const hasLabExpired = ({ lab }: Pick<ProgramFacts, 'lab'>, today: string): boolean =>
  (lab?.validUntil ?? today) < today;

/** The consultation fee comes off the first order only. */
export function nextBill({ price, consultationFee, serviceFee }: ProgramRules, facts: ProgramFacts) {
  const credit = paidOrders(facts).length === 0 ? Math.min(consultationFee, price) : 0;
  return { price, credit, serviceFee, total: price - credit + serviceFee };
}

export const turnedOff = (
  autoRenewal: ProgramFacts['autoRenewal'],
  now: number,
): ProgramFacts['autoRenewal'] =>
  autoRenewal && { ...autoRenewal, disabledAt: autoRenewal.disabledAt ?? now };
