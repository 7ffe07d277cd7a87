import { type Attempt, isRefundStuck, keptOnCards, ledgerOf, liveHolds } from './payment-steps';
import { sum } from './pricing/cents';

export const saleKinds = ['visit', 'consultation', 'program', 'membership', 'package', 'giftCard'] as const;
export type SaleKindName = (typeof saleKinds)[number];

/** Ways to pay. Only a card's attempts reach the gateway. `desk` is money that staff took without saying how. */
export const tenders = ['card', 'cash', 'terminal', 'desk', 'hosted', 'giftCard'] as const;
export type Tender = (typeof tenders)[number];

/** What a sale costs, apart from what a gift card has paid. */
export interface Price {
  full: number;
  /** What gift cards paid beside that, whatever has gone back to them since. */
  giftCard?: number;
  /** What it comes to as things stand. Once it is called off, that is its fee. */
  due: number;
  /** How much of that should have been taken by now. For a visit it is nothing until the visit is over. */
  collect: number;
  /** Set while it is still to be given: so much stays paid by card, beside whatever the desk has taken. */
  deposit?: number | undefined;
  cardId: string | null;
  takesAtDesk: boolean;
}

export interface Ledger {
  /** How much of the full price staff have given up, so that a refund never turns into a debt. */
  forgiven: number;
  attempts: readonly (Attempt & { tender: Tender })[];
  /** Holds lapse with nothing written down, so what is held depends on when it is asked. */
  readAt: number;
}

/** How a sale's money stands. */
export function balanceOf(
  { full, deposit, cardId, takesAtDesk, ...price }: Price,
  { forgiven, attempts, readAt }: Ledger,
) {
  const { paid, refunded } = ledgerOf(attempts);
  const kept = paid - refunded;
  const most = Math.max(0, full - forgiven);
  const onCards = cardId ? keptOnCards(attempts) : 0;
  const ahead = deposit === undefined ? 0 : kept - Math.max(0, onCards - deposit);
  const due = Math.min(price.due, most);
  const collect = Math.min(Math.max(price.collect, ahead), most);
  const refundDue = Math.max(0, kept - collect);
  const unpaid = Math.max(0, due - kept + refundDue);
  const isStuck = onCards > 0 && isRefundStuck(refundDue, attempts);
  const refundWaiting = isStuck ? 0 : Math.min(refundDue, onCards);
  const toCards = deposit === undefined ? Math.min(collect, kept, onCards - refundWaiting) : 0;
  const toGiftCard = attempts.filter(({ tender }) => tender === 'giftCard');
  return {
    authorized: sum(liveHolds(attempts, readAt).map(({ amount }) => amount)),
    paid,
    refunded,
    kept,
    due,
    collect,
    /** Not what came back to a gift card on cancelling, which leaves no attempt. */
    giftRefundedByStaff: sum(toGiftCard.map(({ amount }) => amount)),
    /** What is still to be paid, once any refund has gone. */
    unpaid,
    /** How much of that can be taken at the desk. */
    owed: takesAtDesk ? unpaid : 0,
    /** What has been paid beyond what should have been by now. Before a visit, that is beyond its deposit. */
    refundDue,
    /** The gateway will never send that back, so staff have to. */
    isStuck,
    /** What the gateway will send back once it can. */
    refundWaiting,
    /** How much of what is kept was paid by card. */
    onCards,
    /** What can still go back the way that it came. A hosted checkout has no call for a refund. */
    refundable: onCards > 0 ? toCards : takesAtDesk || cardId ? kept : 0,
  };
}

export type SaleBalance = ReturnType<typeof balanceOf>;

/** What the client has paid, by gift card too, that has not gone back and is not about to. */
export const stillPaid = (
  account: Pick<SaleBalance, 'paid' | 'refunded' | 'refundDue'> & { giftCard?: number | undefined },
): number => account.paid - account.refunded - account.refundDue + (account.giftCard ?? 0);
