import { useRef } from 'react';
import { ApiError } from '../../client/api-error';
import { getPaymentOptions, type PaymentOptions, saveCard } from '../../contract/cards';
import { usePayingSend } from '../../runtime/use-paying-send';
import { refresh, useQuery } from '../../runtime/use-query';
import type { CardFrameHandle } from './card-frame';

export type Way =
  { method: 'card'; cardId: string } | { method: 'hosted'; hostedCheckoutId: string } | { method: 'atVisit' };

/** The ways to pay by their keys, the likeliest first. A new card is no way until it is saved. */
function waysOf(
  options: PaymentOptions | undefined,
  cardsOnly: boolean,
  needsCard: boolean,
): Map<string, Way | null> {
  const ways = new Map<string, Way | null>();
  if (options?.takesCards) {
    for (const { id } of options.cards.filter((each) => !options.awayOnly.includes(each.id)))
      ways.set(`card:${id}`, { method: 'card', cardId: id });
    ways.set('newCard', null);
  }
  if (!options || cardsOnly) return ways;
  if (options.atVisit && !needsCard) ways.set('atVisit', { method: 'atVisit' });
  for (const { id } of options.hostedCheckouts)
    ways.set(`hosted:${id}`, { method: 'hosted', hostedCheckoutId: id });
  return ways;
}

/** The state behind `PaymentChoices`. The caller keeps the key of the chosen way. `needsCard` rules out paying only at the visit. */
export function usePayment(
  wanted: string | undefined,
  choose: (key: string) => void,
  cardsOnly = false,
  needsCard = false,
) {
  const send = usePayingSend();
  const options = useQuery(getPaymentOptions, {});
  const frame = useRef<CardFrameHandle>(null);
  const ways = waysOf(options.data, cardsOnly, needsCard);
  const chosen = wanted && ways.has(wanted) ? wanted : [...ways.keys()][0];

  /** The chosen way, saving a new card first. Null means that the card fields need the client's attention. */
  async function settle(): Promise<Way | null> {
    if (!chosen) throw new ApiError(options.error ?? 'payment.methodUnavailable');
    const way = ways.get(chosen);
    if (way) return way;

    const token = await frame.current?.tokenize();
    if (!token) return null;
    const card = await send(saveCard, { token });
    await refresh(getPaymentOptions);
    choose(`card:${card.id}`);
    return { method: 'card', cardId: card.id };
  }

  return { options, ways, chosen, choose, frame, settle };
}

export type Payment = ReturnType<typeof usePayment>;
