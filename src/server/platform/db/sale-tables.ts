import type { ErrorCode } from '../../../contract/error-codes';
import type { SaleKindName, Tender } from '../../../domain/balance';
import type { Language, LocalizedText } from '../../../domain/language';
import type { Attempt } from '../../../domain/payment-steps';
import type { StoredCard } from '../adapters/gateway/gateway';
import type { Json } from '../json';
import type { Sealed } from '../sealer';
import type { BalanceMarks } from './report-tables';

/** One thing that a client pays for. Its id is that of its booking, consultation, program or membership. */
export interface SaleRow {
  id: string;
  kind: SaleKindName;
  businessId: string;
  clientId: string;
  /** How much of the full price staff have given up, by refunding. */
  forgiven: number;
  /** The sum of the refunds that the client knows of, whether made or promised. */
  announced: number;
  /** Set while its money needs the desk: to its start or its last payment attempt, if later. */
  troubleAt: number | null;
  /** It came out of a backup, and no money moves for it until it is known to agree with the gateway. */
  isPaused: 0 | 1;
}

export interface CardRow extends StoredCard {
  id: string;
  clientId: string;
  account: string;
  removedAt: number | null;
  /** Set for Apple Pay, which a client must approve afresh to pay in person. Later it pays only while they are away. */
  approvedUntil: number | null;
}

/** Its id is the invoice that the gateway knows it by. */
export interface AttemptRow extends Attempt {
  /** The sale that it pays for. */
  subjectId: string;
  position: number;
  tender: Tender;
  transactionId: string | null;
}

/** One sale's use of one balance. A balance is what was granted, less these rows. */
export interface RedemptionRow {
  saleId: string;
  businessId: string;
  clientId: string;
  kind:
    | 'promo'
    | 'giftCard'
    | 'referralCode'
    | 'referralCoupon'
    | 'credit'
    | 'planService'
    | 'freeIv'
    | 'package';
  source: string;
  amount: number;
}

/** A balance that had run out when something came back to it, and is good for that much a while longer. */
export interface ExtendedBalanceRow extends Omit<RedemptionRow, 'saleId' | 'amount'> {
  /** What the client has used of it, and may use again. It takes the place of what was granted. */
  ceiling: number;
  goodUntil: number;
}

/**
 * One service in a package that a client holds. Its uses are redemptions, whose source is `packageId/serviceId`.
 * Those whose `saleId` is the package's own were taken away by a refund.
 */
export interface PackageServiceRow {
  packageId: string;
  serviceId: string;
  businessId: string;
  clientId: string;
  packageName: Json<LocalizedText>;
  count: number;
  /** Its share of the package's price, before tax. Each use counts as `value / count`. */
  value: number;
  /** Uses that were had before it was imported. They are no part of `count`. */
  usedElsewhere: number;
  /** Null for one that never ends. */
  goodUntil: number | null;
  createdAt: number;
}

/** A package on the terms that it was sold on. `value` and `tax` are a service's shares of the purchase's. */
export interface SoldPackage {
  key: string;
  name: LocalizedText;
  validDays?: number | undefined;
  services: { id: string; name: LocalizedText; count: number; value: number; tax: number }[];
}

/** Whom a gift card is for. With no `email`, the buyer hands it over. */
export interface Gift {
  to: string;
  from: string;
  email: string;
  message: string;
}

/** A package or a gift card that was sold. Its id is its sale's and, for a package, the `packageId`. */
export interface PurchaseRow {
  id: string;
  kind: 'package' | 'giftCard';
  businessId: string;
  clientId: string;
  reference: string;
  requestKey: string;
  status: 'confirming' | 'paid' | 'declined';
  declineCode: ErrorCode | null;
  /** Null where the desk took the money. */
  cardId: string | null;
  language: Language;
  /** Before tax. */
  price: number;
  tax: number;
  package: Json<SoldPackage> | null;
  /** Null for a package, and once the buyer has been erased. */
  gift: Sealed<Gift> | null;
  /** Set once it is paid for. A refund lowers that card's `value`. */
  giftCardId: string | null;
  sendAt: number | null;
  sentAt: number | null;
  /** Who sold it, if the desk did. */
  staffId: string | null;
  /** A digest of where it was bought from, if that was online. */
  network: string | null;
  createdAt: number;
  paidAt: number | null;
}

export interface SaleTables {
  purchases: PurchaseRow;
  packageServices: PackageServiceRow & BalanceMarks;
  sales: SaleRow;
  cards: CardRow;
  paymentAttempts: AttemptRow;
  redemptions: RedemptionRow;
  extendedBalances: ExtendedBalanceRow;
}
