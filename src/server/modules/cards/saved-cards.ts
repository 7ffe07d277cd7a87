import type { ErrorCode } from '../../../contract/error-codes';
import type { Gateway } from '../../adapters/gateway/gateway';
import type { Work } from '../../context';
import type { CardRow } from '../../db/tables';
import { refuse } from '../../refusal';

export const savedCards = ({ db }: Work, gateway: Gateway, clientId: string) =>
  db
    .selectFrom('cards')
    .selectAll()
    .where('clientId', '=', clientId)
    .where('account', '=', gateway.account)
    .where('removedAt', 'is', null);

/** The client's card to pay with. Someone else's is as good as none. */
export async function cardToCharge(
  work: Work,
  gateway: Gateway | null,
  clientId: string,
  cardId: string | undefined,
): Promise<CardRow> {
  if (!gateway) refuse('payment.methodUnavailable');
  const card = await savedCards(work, gateway, clientId)
    .where('id', '=', cardId ?? '')
    .executeTakeFirst();
  if (!card) refuse('payment.cardRequired');
  const thisMonth = new Date(work.now()).toISOString().slice(0, 7);
  return card.expiry && card.expiry < thisMonth ? refuse('card.expired') : card;
}

export function declineCodeOf(reason: string | null): ErrorCode {
  if (reason === 'unavailable' || reason === 'refused') return 'payment.unavailable';
  return reason === 'cardExpired' ? 'card.expired' : 'payment.declined';
}
