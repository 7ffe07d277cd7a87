import type { ErrorCode } from '../../../contract/error-codes';
import type { Gateway, StoredCard } from '../../platform/adapters/gateway/gateway';
import type { Context, Work } from '../../platform/context/context';
import type { CardRow } from '../../platform/db/sale-tables';
import { enqueue, type Payloads, TryAgain } from '../../platform/jobs/queue';
import { refuse } from '../../platform/refusal';
import { readRow, updateRows } from '../rows/rows';
import { gatewayHolding } from './gateways';

/** `ownId` is the card that a sale already has. It goes on paying for that sale after a change of gateway. */
export const savedCards = ({ db }: Work, gateway: Gateway, clientId: string, ownId?: string | null) =>
  db
    .selectFrom('cards')
    .selectAll()
    .where('clientId', '=', clientId)
    .where((eb) => eb('account', '=', gateway.account).or('id', '=', ownId ?? ''))
    .where('removedAt', 'is', null);

/** Apple lets a saved card pay only while its holder is away. In person they approve it afresh, which saves it again. */
export const isOnlyForAbsence = ({ approvedUntil }: CardRow, now: number): boolean =>
  approvedUntil !== null && approvedUntil <= now;

/** The client's card for payments that they do not make on their own screen. Someone else's is as good as none. */
export async function cardToKeep(
  work: Work,
  gateway: Gateway | null,
  clientId: string,
  cardId: string | undefined,
  ownId?: string | null,
): Promise<CardRow> {
  if (!gateway) refuse('payment.methodUnavailable');
  const card = await savedCards(work, gateway, clientId, ownId)
    .where('id', '=', cardId ?? '')
    .executeTakeFirst();
  if (!card) refuse('payment.cardRequired');
  const thisMonth = new Date(work.now()).toISOString().slice(0, 7);
  return card.expiry && card.expiry < thisMonth ? refuse('card.expired') : card;
}

/** The client's card to pay with now. */
export async function cardToCharge(...[work, ...rest]: Parameters<typeof cardToKeep>): Promise<CardRow> {
  const card = await cardToKeep(work, ...rest);
  return isOnlyForAbsence(card, work.now()) ? refuse('card.approveAgain') : card;
}

const declineCodes: Record<string, ErrorCode> = {
  unavailable: 'payment.unavailable',
  refused: 'payment.unavailable',
  cardExpired: 'card.expired',
  tooSmall: 'payment.tooSmall',
  needsApproval: 'payment.holderNeeded',
  notApproved: 'payment.notApproved',
};

export const declineCodeOf = (reason: string | null): ErrorCode =>
  declineCodes[reason ?? ''] ?? 'payment.declined';

export const dropJobOf = ({ id }: Pick<CardRow, 'id'>) => `dropCard ${id}`;

/** Takes the card out of use at once, and leaves it to a job to have the gateway forget it. */
export async function retireCard(work: Work, businessId: string, card: CardRow): Promise<void> {
  const now = work.now();
  await updateRows(work.db, 'cards', { id: card.id }, { removedAt: now });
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
  const card = await readRow(context.db, 'cards', { id: cardId });
  // The client has saved it again since.
  if (card.removedAt === null) return;
  const gateway = await gatewayHolding(context, await context.catalogs.business(businessId), card);
  if (!gateway)
    throw new TryAgain(`Delete card ${card.cardRef} in the gateway account that was used before.`, null);
  await gateway.removeCard(card);
}

/** The bank has given a stored card a new number or expiry. */
export async function updateCard({ db }: Work, account: string, card: StoredCard): Promise<void> {
  const { customerRef, cardRef, ...details } = card;
  await updateRows(db, 'cards', { account, customerRef, cardRef }, details);
}
