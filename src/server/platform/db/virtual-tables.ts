import type { ErrorCode } from '../../../contract/error-codes';
import type { Program } from '../../../contract/program-shapes';
import type { Address } from '../../../contract/shapes';
import type { CancellationPolicy } from '../../../domain/cancellation';
import type { ConsultationOffer, ProgramOffer } from '../../../domain/catalog/virtual-care';
import type { ConsultationMode, ConsultationStatus, DecisionOutcome } from '../../../domain/consultation';
import type { Language } from '../../../domain/language';
import type { Order, ProgramFacts } from '../../../domain/programs/facts';
import type { Json } from '../json';
import type { Sealed } from '../sealer';
import type { Sources } from './booking-tables';

/** A consultation as it was sold, which later changes to the business file leave alone. */
export interface ConsultationTerms extends ConsultationOffer {
  policy: CancellationPolicy;
  /** The services that it was asked for. */
  serviceIds: string[];
  /** What a missed call would have cost to cancel, which rebooking it does not undo. */
  feeDue?: number;
  /** What its gift card still paid when it was cancelled, after any refund to it. */
  giftCardLeft?: number | undefined;
  /** What a promo took off `fee` and a gift card paid of the rest. Absent if no code was used. */
  codes?: { promo?: string; discount: number; giftCard: number };
}

/** One doctor's being asked to give it at one time. */
export interface Ask {
  providerId: string;
  start: number;
  at: number;
  answer: 'yes' | 'no' | 'clash' | null;
}

export interface Decision {
  at: number;
  outcome: DecisionOutcome;
  message: string;
  validUntil: string | null;
  serviceIds: string[];
}

export interface ConsultationRow {
  id: string;
  reference: string;
  businessId: string;
  clientId: string;
  /** The patient: the client's own id, or a dependent's. */
  personId: string;
  idempotencyKey: string;
  bookingId: string | null;
  programId: string | null;
  type: 'service' | 'inSession';
  mode: ConsultationMode;
  /** A declined one is kept only so that a repeat of its request gets the same answer. */
  status: ConsultationStatus | 'declined';
  declineCode: ErrorCode | null;
  providerId: string;
  doctorName: string;
  /** Where the client will be. */
  state: string;
  startsAt: number;
  endsAt: number;
  /** The client's. */
  timeZone: string;
  /** Counts the changes that a calendar must follow. */
  sequence: number;
  language: Language;
  terms: Json<ConsultationTerms>;
  /** Only added to, since a doctor's link names its place here. The last is the one that stands. */
  asks: Json<Ask[]>;
  note: Sealed<string>;
  decision: Sealed<Decision> | null;
  /** When the client and the doctor were first in the room together. */
  metAt: number | null;
  isPaused: 0 | 1;
  isClinicAtFault: 0 | 1;
  cardId: string | null;
  /** How much of the fee the business should end up with, a gift card's part included. A program collects its consultation's. */
  collectible: number;
  createdAt: number;
}

/** A program as it was sold. */
export interface ProgramTerms extends ProgramOffer {
  consultationTerms: ConsultationOffer;
}

export interface OrderRecord extends Order {
  /** The request's `Idempotency-Key`. A renewal has none. */
  key: string | null;
  declineCode: ErrorCode | null;
  address: Address | null;
  tracking: string;
  /** The codes that it used, which a decline gives back. */
  sources?: Sources;
}

/** The facts that decide a program's status, and those that only go with them. */
export interface ProgramRecord extends ProgramFacts {
  lab: (ProgramFacts['lab'] & { place: Program['labPlaces'][number]; result: string }) | null;
  orders: OrderRecord[];
  sessionIds: string[];
}

export interface ProgramRow {
  id: string;
  reference: string;
  businessId: string;
  clientId: string;
  language: Language;
  terms: Json<ProgramTerms>;
  facts: Sealed<ProgramRecord>;
  cardId: string | null;
  /** Narrows searches, and decides nothing. A program may have ended since this was written. */
  isOpen: 0 | 1;
  createdAt: number;
}

/** The latest connection of one side of a video call. */
export interface VideoSeatRow {
  consultationId: string;
  side: 'client' | 'doctor';
  connectionId: string;
  joinedAt: number;
  seenAt: number;
  hasLeft: 0 | 1;
}

export interface VirtualTables {
  consultations: ConsultationRow;
  programs: ProgramRow;
  videoSeats: VideoSeatRow;
  /** `sender` and `recipient` are connections. A body is sealed because it holds network addresses. */
  videoSignals: {
    consultationId: string;
    sender: string;
    number: number;
    recipient: string;
    body: Sealed<string>;
  };
}
