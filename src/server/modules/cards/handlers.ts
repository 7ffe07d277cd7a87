import type * as contract from '../../../contract/cards';
import type { Context, Work } from '../../context';
import type { CardRow } from '../../db/tables';
import type { Handlers } from '../../http/endpoint';
import { newId } from '../../ids';
import { countTry } from '../../rate-limits';
import { refuse } from '../../refusal';
import { inTransaction } from '../../transaction';
import { OPEN_STATUSES } from '../bookings/records';
import { UNSETTLED } from '../consultations/records';
import { requireGoodStanding } from '../sign-in/clients';
import { savedCards } from './saved-cards';

const refusals = {
  declined: 'payment.declined',
  cardExpired: 'card.expired',
  tokenExpired: 'card.tokenExpired',
  brand: 'card.brand',
  limit: 'card.limit',
} as const;

const unanswered =
  ({ log }: Context) =>
  (err: unknown) => {
    log.warn({ err }, 'The card gateway did not answer');
    return refuse('payment.unavailable');
  };

async function isInUse({ db }: Work, { id, clientId }: CardRow): Promise<boolean> {
  const bookings = db
    .selectFrom('bookings')
    .select('id')
    .where('clientId', '=', clientId)
    .where('cardId', '=', id)
    .where('status', 'in', OPEN_STATUSES);
  const memberships = db
    .selectFrom('memberships')
    .select('id')
    .where('clientId', '=', clientId)
    .where('cardId', '=', id)
    .where('status', 'in', ['confirming', 'active']);
  const consultations = db
    .selectFrom('consultations')
    .select('id')
    .where((eb) => eb.and({ clientId, cardId: id, programId: null }))
    .where('status', 'in', UNSETTLED);
  const programs = db
    .selectFrom('programs')
    .select('id')
    .where((eb) => eb.and({ clientId, cardId: id, isOpen: 1 }));
  const uses = bookings.unionAll(memberships).unionAll(consultations).unionAll(programs);
  return Boolean(await uses.executeTakeFirst());
}

export const cardHandlers: Handlers<typeof contract> = {
  async getPaymentOptions(_, scope) {
    const { payments, requirements } = scope.business;
    const gateway = scope.gatewayOf(scope.business);
    return {
      takesCards: gateway !== null,
      cards: gateway ? await savedCards(scope, gateway, scope.client.id).orderBy('id', 'desc').execute() : [],
      atVisit: payments.atVisit,
      hostedCheckouts: payments.hostedCheckouts.map(({ key, name, description }) => ({
        id: key,
        name,
        description,
      })),
      takesTips: payments.tips,
      requirements,
    };
  },

  async saveCard({ token }, scope) {
    requireGoodStanding(scope);
    const gateway = scope.gatewayOf(scope.business) ?? refuse('payment.methodUnavailable');
    const owner = { clientId: scope.client.id, account: gateway.account };
    await countTry(scope, 'cardsSaved', owner.clientId);

    const earlier = await scope.db
      .selectFrom('cards')
      .select('customerRef')
      .where((eb) => eb.and(owner))
      .executeTakeFirst();
    const result = await gateway
      .saveCard({ token, clientId: owner.clientId, customerRef: earlier?.customerRef ?? null })
      .catch(unanswered(scope));
    if (result.outcome === 'refused') refuse(refusals[result.reason]);

    const current = { expiry: result.card.expiry, removedAt: null };
    return scope.db
      .insertInto('cards')
      .values({ ...result.card, ...owner, ...current, id: newId() })
      .onConflict((clash) => clash.columns(['clientId', 'account', 'cardRef']).doUpdateSet(current))
      .returningAll()
      .executeTakeFirstOrThrow();
  },

  async removeCard({ cardId }, scope) {
    const gateway = scope.gatewayOf(scope.business) ?? refuse('request.notFound');
    const mark = ({ db }: Work, removedAt: number | null) =>
      db.updateTable('cards').set({ removedAt }).where('id', '=', cardId).execute();

    // Marked first, so that no booking can take the card while the gateway is removing it.
    const card = await inTransaction(scope, { client: scope.client.id }, async (work) => {
      const found = await savedCards(work, gateway, scope.client.id)
        .where('id', '=', cardId)
        .executeTakeFirst();
      if (!found) refuse('request.notFound');
      if (await isInUse(work, found)) refuse('card.inUse');
      await mark(work, work.now());
      return found;
    });
    await gateway.removeCard(card).catch(async (err) => {
      await mark(scope, null);
      unanswered(scope)(err);
    });
    return {};
  },
};
