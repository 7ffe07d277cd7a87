import type { ErrorCode } from '../../../contract/error-codes';
import type { Address } from '../../../contract/shapes';
import type { Source } from '../../../contract/sources';
import type { BookingStatus } from '../../../domain/booking-status';
import type { CancellationPolicy } from '../../../domain/cancellation';
import type { Language, LocalizedText } from '../../../domain/language';
import type { Bill } from '../../../domain/pricing/bill';
import type { Order } from '../../../domain/pricing/order';
import type { Timing, VisitKind } from '../../../domain/visit';
import type { Json } from '../json';
import type { Sealed } from '../sealer';

export interface VisitLine extends Timing {
  id: string;
  name: LocalizedText;
  quantity: number;
  addOn: boolean;
}

/** A visit as it was booked, which later changes to the business file leave alone. */
export interface BookedVisit {
  kind: VisitKind;
  timeZone: string;
  currency: string;
  lines: VisitLine[];
  people: number;
  providerName: string;
  facility: { id: string; name: string } | null;
  zip: string;
  /** Its services that need a consultation. */
  toClear?: string[];
  /** The last calendar date that a doctor's approval allows it on. */
  lastDay?: string;
  /** The client asked for no provider in particular. */
  isAnyProvider?: boolean;
  /** It was booked in another system, so its client got no confirmation from this one. */
  isImported?: boolean;
  /** Set for a program's session. */
  programId?: string;
}

/** Whose balance each benefit of an order comes out of. */
export interface Sources {
  promo?: string;
  giftCard?: string;
  /** In place of `giftCard`, once the desk has changed the bill. */
  giftCards?: string[];
  referrer?: string;
  membershipCycle?: string;
  rewardPeriod?: string;
}

/** What a client has agreed to pay, which staff cannot raise by changing the bill. */
export interface Agreed {
  /** The most that cards may pay for the visit, with the deposit. */
  onCard: number;
  /** The part of the deposit that a card paid. */
  deposit: number;
  /** The total less the tip, of which a late fee is a share. */
  price: number;
}

/** What a move changes. */
export type Placing = Pick<
  BookingRow,
  | 'providerId'
  | 'startsAt'
  | 'endsAt'
  | 'localDate'
  | 'movedByClinic'
  | 'isAttending'
  | 'arrivedAt'
  | 'setOffAt'
>;

export interface BookingRow {
  id: string;
  reference: string;
  businessId: string;
  clientId: string;
  idempotencyKey: string;
  /** A declined booking is kept only so that a repeat of its request gets the same answer. */
  status: BookingStatus | 'declined';
  declineCode: ErrorCode | null;
  providerId: string;
  startsAt: number;
  endsAt: number;
  localDate: string;
  /** Counts the changes that a calendar must follow. */
  sequence: number;
  /** The client did not choose its time, and so may cancel it free. */
  movedByClinic: 0 | 1;
  /** The client has said that they will come at this time. */
  isAttending: 0 | 1;
  arrivedAt: number | null;
  /** When the provider of a call-out said that they were on their way. */
  setOffAt: number | null;
  /** A move that can still be undone: the visit as everybody else knows it, and when they will be told. */
  untoldMove: Json<{ before: Placing; tellAt: number }> | null;
  /** Shared by the visits of one series. It is the id of the one that was first repeated. */
  seriesId: string | null;
  /** The request that last moved or cancelled it along with others. */
  seriesRequest: string | null;
  /** Its confirmation waits to go out with those of the visits booked beside it. */
  awaitsSeries: 0 | 1;
  language: Language;
  searchText: string;
  partyText: string;
  visit: Json<BookedVisit>;
  confidential: Sealed<{ address: Address; placeId: string; note: string }>;
  pricing: Json<{ order: Order; sources: Sources }>;
  bill: Json<Bill>;
  /** `forgiven` is what refunds had taken off the visit when it was last marked as missed. */
  policy: Json<CancellationPolicy & { forgiven?: number }>;
  method: 'card' | 'atVisit' | 'hosted' | 'none';
  cardId: string | null;
  authorizeAt: number | null;
  needsCard: 0 | 1;
  /** What the business should end up with, apart from a gift card: nothing until the visit is over. */
  collectible: number;
  fee: number;
  /** Null while the bill is as the client made it. */
  agreed: Json<Agreed> | null;
  /** The token of the latest link to pay. */
  payLink: Sealed<string> | null;
  payLinkUntil: number | null;
  /** Its receipt is to be mailed once all is paid. */
  owesReceipt: 0 | 1;
  /** It was cancelled past the cutoff, and not excused. There may have been no fee. */
  cancelledLate: 0 | 1;
  hostedCheckout: Json<{ id: string; url: string; returnUrl: string }> | null;
  affiliateId: string | null;
  /** Null unless the client booked it online. */
  cameFrom: Json<Source> | null;
  confirmedAt: number | null;
  createdAt: number;
}

export interface AttendeeRow {
  bookingId: string;
  personId: string;
  position: number;
  name: string;
  /** Whoever signs in with this address sees the booking as a guest. */
  guestEmail: string | null;
  serviceIds: Json<string[]>;
}

export interface BookingTables {
  bookings: BookingRow;
  attendees: AttendeeRow;
  /** A discount that staff gave, or a client's leave to charge a card. Given through a link, it has no staff. */
  billApprovals: {
    id: string;
    bookingId: string;
    kind: 'discount' | 'saySo';
    amount: number;
    staffId: string | null;
    reason: Sealed<string> | null;
    at: number;
  };
  /** The note of a booking in the making. */
  noteDrafts: { clientId: string; businessId: string; note: Sealed<string>; savedAt: number };
}
