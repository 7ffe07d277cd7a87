export type CardBrand = 'Visa' | 'MasterCard' | 'AmericanExpress' | 'Discover';

/** A card stored with the gateway, by the gateway's own ids. */
export interface CardRef {
  customerRef: string;
  cardRef: string;
}

export interface StoredCard extends CardRef {
  brand: CardBrand;
  lastFour: string;
  /** `YYYY-MM`. */
  expiry: string | null;
}

export type SaveCardResult =
  | { outcome: 'saved'; card: StoredCard; isApplePay?: boolean }
  /** Once the client has answered their bank, the same token is saved again. */
  | { outcome: 'challenged'; secret: string }
  | { outcome: 'refused'; reason: 'declined' | 'cardExpired' | 'tokenExpired' | 'brand' | 'limit' };

export type Outcome =
  | { outcome: 'approved'; transactionId: string; lapsesAt?: number | undefined }
  /** The bank wants the client's approval (3-D Secure). The card frame asks for it with `secret`. */
  | { outcome: 'challenged'; transactionId: string; secret: string }
  /** Held for fraud review. `find` tells, later, how the review ended. */
  | { outcome: 'held'; transactionId: string }
  /** `code` is the gateway's own, for the log. */
  | { outcome: 'declined'; reason: DeclineReason; code?: string };

export type DeclineReason =
  | 'declined'
  | 'cardExpired'
  /** The gateway said that it did nothing: bad keys, maintenance, processor trouble. Worth a later try. */
  | 'unavailable'
  /** Through no fault of the card, the request can never succeed, as with a payment too old to refund. */
  | 'refused'
  /** The card is stored with a gateway account that the business no longer uses. */
  | 'otherAccount'
  /** A capture above the authorization, or refunds above the charge. */
  | 'amount'
  /** The authorization lapsed or was voided. */
  | 'lapsed'
  /** Too late to void: refund instead. */
  | 'settled'
  /** Too early to refund: void, or wait for settlement. */
  | 'notSettled'
  /** Less than the gateway takes. */
  | 'tooSmall'
  /** The bank wants the client's approval, and they are away. */
  | 'needsApproval'
  /** The client was asked for it, and failed or left. */
  | 'notApproved';

export type TransactionState =
  | 'authorized'
  | 'captured'
  | 'settled'
  /** It was paid, and the client's bank has taken it back. */
  | 'chargedBack'
  | 'voided'
  | 'lapsed'
  /** Not decided yet. */
  | 'held'
  /** It waits for the client to answer their bank. */
  | 'challenged'
  | 'declined'
  /** An error on the way to the bank, and not the bank's no. */
  | 'failed';

export interface Transaction {
  transactionId: string;
  state: TransactionState;
  /** When a hold runs out, where the gateway tells. */
  lapsesAt?: number | undefined;
  /** Set while it is challenged. */
  secret?: string | undefined;
  /** Why it was declined, where the gateway tells. */
  reason?: DeclineReason | undefined;
}

/** Our id for one attempt, of at most 20 characters. Sending an attempt twice moves money once. */
type Invoice = string;

/** A line of the merchant account's history, which may also hold sales that were made elsewhere. */
export interface PastTransaction extends Transaction {
  invoice: Invoice;
  /** What is or was held or, after a capture, what was taken. */
  amount: number;
  madeAt: number;
  customerRef: string | null;
  /** For a refund: the transaction that it sends back. */
  refundOf: string | null;
}

interface Payment {
  invoice: Invoice;
  amount: number;
  card: CardRef;
  /** Card networks want to know whether the client asked for this payment just now. */
  isClientPresent: boolean;
  /** Their screen can put the bank's challenge to them. */
  canBeChallenged: boolean;
}

/** What a webhook is about. Its own account of that may be old, so it is looked up. */
export interface Topic {
  kind: 'transaction' | 'dispute' | 'card';
  id: string;
}

export interface Dispute {
  id: string;
  transactionId: string;
  amount: number;
  state: 'open' | 'lost' | 'over';
  openedAt: number;
  /** Set while the bank waits for the business's evidence. */
  answerBy: number | null;
}

export type News = { transaction: PastTransaction } | { dispute: Dispute } | { card: StoredCard };

interface Webhooks {
  /** Null unless the gateway signed it just now. Events that concern nothing of ours have no topic. */
  open(body: Uint8Array, signature: string): Promise<{ topic: Topic | null } | null>;
  lookUp(topic: Topic): Promise<News | null>;
  /** What webhooks have told since then, and `history` does not. */
  topicsSince(since: number): Promise<Topic[]>;
}

/** The gateway has said that the keys do not open the account. Asking again will not help. */
export class WrongKeys extends Error {}

/**
 * A card gateway. Amounts are in cents. A method that resolves knows what happened. One that rejects
 * (a time-out, a dropped line, a garbled reply) does not, and its attempt must be reconciled with `find`
 * or `read`, never repeated blindly.
 */
export interface Gateway {
  /** Names the merchant account. A card stored with one account is unknown to every other. */
  readonly account: string;
  /** What the card frame needs to turn a card into a token. All of it is public. */
  readonly frame:
    | { kind: 'sandbox' }
    | {
        kind: 'authorize-net';
        scriptUrl: string;
        connectOrigins: string[];
        apiLoginId: string;
        clientKey: string;
      }
    | { kind: 'stripe'; publishableKey: string; currency: string };
  readonly webhooks?: Webhooks;

  /** Tries the keys, and moves no money. */
  check(): Promise<void>;

  /** Verifies and stores a card. One that is stored already comes back with the same `cardRef`. */
  saveCard(request: { token: string; clientId: string; customerRef: string | null }): Promise<SaveCardResult>;
  removeCard(card: CardRef): Promise<void>;
  authorize(request: Payment): Promise<Outcome>;
  /** Authorizes and captures at once. */
  charge(request: Payment): Promise<Outcome>;
  /** Capturing or voiding a second time is approved, and changes nothing. */
  capture(request: { transactionId: string; amount: number }): Promise<Outcome>;
  void(request: { transactionId: string }): Promise<Outcome>;
  refund(request: {
    invoice: Invoice;
    transactionId: string;
    amount: number;
    lastFour: string;
  }): Promise<Outcome>;
  /** The transaction that an authorization, charge or refund made, if it reached the gateway after `since`. */
  find(request: { invoice: Invoice; customerRef: string; since: number }): Promise<Transaction | null>;
  read(transactionId: string): Promise<Transaction | null>;
  /** Every transaction that was made, captured or voided after `since`, and perhaps some others. */
  history(since: number): Promise<PastTransaction[]>;
}
