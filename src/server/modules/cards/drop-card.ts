import type { Context, Work } from '../../context';
import type { CardRow } from '../../db/tables';
import { enqueue, type Payloads, TryAgain } from '../../jobs/queue';
import { gatewayHolding } from '../payments/gateways';

export const dropJobOf = ({ id }: Pick<CardRow, 'id'>) => `dropCard ${id}`;

/** Takes the card out of use at once, and leaves it to a job to have the gateway forget it. */
export async function retireCard(work: Work, businessId: string, card: CardRow): Promise<void> {
  const now = work.now();
  await work.db.updateTable('cards').set({ removedAt: now }).where('id', '=', card.id).execute();
  await enqueue(
    work,
    { kind: 'dropCard', businessId, payload: { businessId, cardId: card.id } },
    now,
    dropJobOf(card),
  );
}

export async function dropCard(
  context: Context,
  { businessId, cardId }: Payloads['dropCard'],
): Promise<void> {
  const card = await context.db
    .selectFrom('cards')
    .selectAll()
    .where('id', '=', cardId)
    .executeTakeFirstOrThrow();
  // The client has saved it again since.
  if (card.removedAt === null) return;
  const gateway = await gatewayHolding(context, await context.catalogs.business(businessId), card);
  if (!gateway)
    throw new TryAgain(`Delete card ${card.cardRef} in the gateway account that was used before.`, null);
  await gateway.removeCard(card);
}
