import { randomUUID } from 'node:crypto';
import { readSandboxToken } from '../../../../contract/sandbox-card';
import type { CardRef, DeclineReason, Gateway } from './gateway';
import type { Ledger } from './sandbox-ledger';

const MOST_CARDS = 10;

export function sandboxCards(ledger: Ledger, now: () => number) {
  const hasExpired = (expiry: string) => expiry < new Date(now()).toISOString().slice(0, 7);
  const cardsOf = (customer: string) =>
    ledger.selectFrom('sandbox_cards').selectAll().where('customer', '=', customer).execute();

  const spend = (nonce: string) =>
    ledger
      .insertInto('sandbox_tokens')
      .values({ nonce })
      .onConflict((conflict) => conflict.doNothing())
      .returning('nonce')
      .executeTakeFirst();

  const saveCard: Gateway['saveCard'] = async ({ token, clientId, customerRef }) => {
    const card = readSandboxToken(token);
    if (!card || !(await spend(card.nonce))) return { outcome: 'refused', reason: 'tokenExpired' };
    const { brand, lastFour, fingerprint, expiry, behavior } = card;
    if (hasExpired(expiry)) return { outcome: 'refused', reason: 'cardExpired' };
    if (behavior === 'declineSaving') return { outcome: 'refused', reason: 'declined' };

    const customer = customerRef ?? `customer-${clientId}`;
    const others = (await cardsOf(customer)).filter(
      (stored) => stored.ending !== lastFour || stored.fingerprint !== fingerprint,
    );
    if (others.length >= MOST_CARDS) return { outcome: 'refused', reason: 'limit' };

    const { id } = await ledger
      .insertInto('sandbox_cards')
      .values({ id: randomUUID(), customer, brand, ending: lastFour, fingerprint, expiry, behavior })
      .onConflict((conflict) =>
        conflict.columns(['customer', 'ending', 'fingerprint']).doUpdateSet({ expiry }),
      )
      .returning('id')
      .executeTakeFirstOrThrow();
    return { outcome: 'saved', card: { customerRef: customer, cardRef: id, brand, lastFour, expiry } };
  };

  async function removeCard({ customerRef, cardRef }: CardRef): Promise<void> {
    await ledger
      .deleteFrom('sandbox_cards')
      .where('customer', '=', customerRef)
      .where('id', '=', cardRef)
      .execute();
  }

  /** Why a payment on this card would be declined. */
  async function objectionTo({ customerRef, cardRef }: CardRef): Promise<DeclineReason | null> {
    const card = (await cardsOf(customerRef)).find(({ id }) => id === cardRef);
    if (card?.behavior !== 'approve') return 'declined';
    return hasExpired(card.expiry) ? 'cardExpired' : null;
  }

  return { saveCard, removeCard, objectionTo };
}
