import type { Benefit } from '../../../contract/bill';
import type { Price, SaleBalance } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import type { Affiliate } from '../../../domain/catalog/commission';
import type { Takings } from '../../../domain/commission';
import type { Language, LocalizedText } from '../../../domain/language';
import type { AttendeeRow, BookingRow } from '../db/booking-tables';
import type { EntryRow } from '../db/commission-tables';
import type { AttemptRow, PurchaseRow, SaleRow } from '../db/sale-tables';
import type { ClientRow, MembershipRow } from '../db/tables';
import type { ConsultationRow, ProgramRow } from '../db/virtual-tables';
import type { Work } from './context';

type OfVisit<More = unknown> = { booking: BookingRow } & More;
type Benefits = { back: Benefit[]; spent: Benefit[] };
/** With `inSeries`, `series.changed` follows. */
type InSeries = { inSeries?: boolean | undefined };
type OfCall<More = unknown> = { consultation: ConsultationRow } & More;

/** As much of a program as its notices need. */
export type ProgramHeading = Pick<ProgramRow, 'id' | 'clientId' | 'language' | 'reference'> & {
  consultationRow: ConsultationRow | undefined;
};

export type ProgramNews =
  | 'started'
  | 'labBooked'
  | 'labReported'
  | 'ordered'
  | 'shipped'
  | 'delivered'
  | 'question'
  | 'reviewed'
  | 'renewalOn'
  | 'renewalDue'
  | 'renewalDeclined'
  | 'reassessmentDue'
  | 'expired'
  | 'cancelled';

export type MembershipNews =
  | 'joined'
  | 'renewed'
  | 'pastDue'
  | 'cancelled'
  | 'kept'
  | 'cardChanged'
  | 'planChanged'
  | 'planKept'
  | 'paused'
  | 'resumed';

/** Something that earns commission, as it stands now. */
export interface Earning extends Pick<EntryRow, 'id' | 'kind' | 'reference' | 'currency'> {
  providerId: string;
  affiliateId?: string | null;
  takings: Takings;
}

/** A sale and its money, as they are now. */
export interface SaleStanding extends SaleRow {
  attempts: AttemptRow[];
  balance: SaleBalance;
  terms: { price: Price; isOpen: boolean };
}

/** What can happen, and what a listener is told of it. Rows are as the change has left them. */
export interface Events {
  /** It is written down, and may yet fall through. */
  'visit.placed': OfVisit<{ affiliate: Affiliate | undefined }>;
  /** It is now upcoming or, if it needs a doctor, requested. */
  'visit.confirmed': OfVisit;
  /** Another system booked and announced it. It is upcoming or, if it needs a doctor, requested. */
  'visit.imported': OfVisit;
  /** A doctor has allowed a request. */
  'visit.granted': OfVisit;
  /** To another time, provider or place. With `isRevised`, `visit.revised` follows. */
  'visit.moved': OfVisit<{ before: BookingRow; isRevised?: boolean } & InSeries>;
  /** Staff have changed its services or its place ahead of it. */
  'visit.revised': OfVisit;
  /** The provider of a call-out has set off. */
  'visit.onTheWay': OfVisit;
  /** `atDesk` is a change to its bill on the day, with the service that was added, if one was. */
  'visit.amended': OfVisit<{ leavers: AttendeeRow[]; atDesk?: { addedId?: string | undefined } | undefined }>;
  'visit.completed': OfVisit;
  'visit.payLinkMade': OfVisit<{ url: string; amount: number; until: number }>;
  /** It was checked out at the desk and is now paid, and the client wants the receipt. */
  'visit.receiptDue': OfVisit;
  /** It was cancelled or missed. */
  'visit.calledOff': OfVisit<{ benefits: Benefits } & InSeries>;
  /** It was marked as missed by mistake, and is upcoming again. `again` had come back, and is spent once more. */
  'visit.restored': OfVisit<{ again: Benefit[] }>;
  /** It was missed, and now costs nothing. */
  'visit.feeWaived': OfVisit<{ benefits: Benefits }>;
  'visit.cardDeclined': OfVisit;
  /** A hosted checkout has reported money that confirms nothing. */
  'visit.strayPayment': OfVisit;
  /** Follows the events of the visits that one request booked, moved or cancelled. They are in order. */
  'series.changed': {
    news: 'booked' | 'moved' | 'cancelled';
    visits: OfVisit<{ before?: BookingRow; benefits?: Benefits }>[];
  };
  'consultation.scheduled': OfCall<{ isNew: boolean }>;
  'consultation.doctorAsked': OfCall;
  'consultation.doctorReleased': OfCall;
  'consultation.reassigned': OfCall;
  'consultation.unheld': OfCall<{ reason: 'noDoctor' | 'lapsed' | 'incomplete' }>;
  'consultation.cancelled': OfCall<{ benefits: Benefits }>;
  'consultation.decided': OfCall<{ isApproved: boolean }>;
  'program.changed': {
    program: ProgramHeading;
    news: ProgramNews;
    amount?: number;
    /** How much of `amount` a gift card paid. */
    giftCard?: number | undefined;
    date?: string;
    benefits?: Benefits | undefined;
    /** It has ended with an order that the pharmacy may still send. */
    mayArrive?: boolean;
  };
  /** An order is paid for, and a pharmacy has to send it. */
  'program.prescribed': { program: ProgramHeading; prescription: object };
  'membership.changed': { membership: MembershipRow; news: MembershipNews };
  'purchase.paid': { purchase: PurchaseRow };
  /** An answer on a form has ruled a treatment out. */
  'patient.ruledOut': { client: ClientRow; personId: string; formId: string };
  /** Raised after every change to a sale and every answer from the gateway, so listeners must bear repeats. */
  'sale.changed': { earnings: Earning[]; statement: SaleStanding };
  /**
   * `waiting` is what the gateway cannot send back until its payment has settled. `instead` is the part of `byHand`
   * that the client was told would go to their card.
   */
  'sale.refunded': {
    clientId: string;
    sums: { [Way in 'card' | 'waiting' | 'inAll' | 'orToward' | 'giftCard' | 'byHand' | 'instead']?: number };
    about: SaleHeading;
  };
  /** The client left their bank's challenge unanswered, so the payment was withdrawn. */
  'sale.notApproved': { clientId: string; amount: number; about: SaleHeading };
}

/** What a client or a member of staff knows a sale by. */
export interface SaleHeading {
  /** As on its receipt. */
  reference: string;
  /** What staff know it by: its reference or, for a membership, the name of its plan. */
  name: LocalizedText;
  start: number | null;
  language: Language;
  /** The client's screen for it. */
  path: string;
}

/** A listener runs inside the change's transaction. It takes no new lock, and calls no outside service. */
export type Listeners = {
  [Name in keyof Events]?: (work: Work, business: Business, facts: Events[Name]) => Promise<unknown>;
};

declare module './context' {
  interface Wiring {
    listeners: Listeners[];
  }
}

/** Awaits each listener in turn, so that a failure in one undoes the whole change. */
export async function raise<Name extends keyof Events>(
  work: Work,
  business: Business,
  name: Name,
  facts: Events[Name],
): Promise<void> {
  for (const listeners of work.wiring.listeners) await listeners[name]?.(work, business, facts);
}
