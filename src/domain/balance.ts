import { type Attempt, isRefundStuck, ledgerOf } from './payment-steps';

export const saleKinds = ['visit', 'consultation', 'program', 'membership'] as const;
export type SaleKindName = (typeof saleKinds)[number];

/** Ways to pay. Only a card's attempts reach the gateway. */
export const tenders = ['card', 'desk', 'hosted', 'giftCard'] as const;
export type Tender = (typeof tenders)[number];

/** What a sale costs, apart from what a gift card has paid. */
export interface Price {
  full: number;
  /** What it comes to as things stand. Once it is called off, that is its fee. */
  due: number;
  /** How much of that should have been taken by now. For a visit it is nothing until the visit is over. */
  collect: number;
  cardId: string | null;
  takesAtDesk: boolean;
}

export interface Ledger {
  /** How much of the full price staff have given up, so that a refund never turns into a debt. */
  forgiven: number;
  attempts: readonly (Attempt & { tender: Tender })[];
}

/** How a sale's money stands. */
export function balanceOf({ full, cardId, takesAtDesk, ...price }: Price, { forgiven, attempts }: Ledger) {
  const { authorized, paid, refunded } = ledgerOf(attempts);
  const kept = paid - refunded;
  const most = Math.max(0, full - forgiven);
  const [due, collect] = [Math.min(price.due, most), Math.min(price.collect, most)];
  const refundDue = Math.max(0, kept - due);
  const isStuck = !!cardId && isRefundStuck(refundDue, attempts);
  const toGiftCard = attempts.filter(({ tender }) => tender === 'giftCard');
  return {
    authorized,
    paid,
    refunded,
    kept,
    due,
    collect,
    giftRefunded: toGiftCard.reduce((sum, { amount }) => sum + amount, 0),
    /** What can be taken at the desk. */
    owed: takesAtDesk ? Math.max(0, due - kept) : 0,
    /** What has been paid beyond what is due. */
    refundDue,
    /** The gateway will never send that back, so staff have to. */
    isStuck,
    /** What the gateway will send back once it can. */
    refundWaiting: cardId && !isStuck ? refundDue : 0,
    /** What can still go back the way that it came. A hosted checkout has no call for a refund. */
    refundable: cardId ? Math.min(collect, kept) : takesAtDesk ? kept : 0,
  };
}

export type SaleBalance = ReturnType<typeof balanceOf>;
