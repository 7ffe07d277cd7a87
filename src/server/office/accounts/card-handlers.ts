import * as contract from '../../../contract/cards';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { MINUTE } from '../../../domain/time';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { countRefusedCard, requireFewRefusedCards } from '../../clinic/payments/card-testing';
import { approvalNeeded } from '../../clinic/payments/challenges';
import { dropJobOf, isOnlyForAbsence, retireCard, savedCards } from '../../clinic/payments/saved-cards';
import { UNSETTLED } from '../../offerings/consultations/records';
import { serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { CardRow } from '../../platform/db/sale-tables';
import { newId } from '../../platform/ids';
import { runJobNow } from '../../platform/jobs/worker';
import { mailboxOf } from '../../platform/mailbox';
import { refuse } from '../../platform/refusal';

/** Long enough to finish the checkout in which the client approved it. */
const APPLE_PAY_APPROVAL = 15 * MINUTE;

const refusals = {
  declined: 'payment.declined',
  cardExpired: 'card.expired',
  tokenExpired: 'card.tokenExpired',
  brand: 'card.brand',
  limit: 'card.limit',
} as const;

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

export const cardHandlers = serving(contract, {
  async getPaymentOptions(_, scope) {
    const { payments, requirements } = scope.business;
    const gateway = scope.gatewayOf(scope.business);
    const cards = gateway
      ? await savedCards(scope, gateway, scope.client.id).orderBy('id', 'desc').execute()
      : [];
    return {
      takesCards: gateway !== null,
      cards,
      awayOnly: cards.filter((each) => isOnlyForAbsence(each, scope.now())).map(({ id }) => id),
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
    await countTry(scope, 'cardsSaved', mailboxOf(scope.client.email));
    await requireFewRefusedCards(scope);

    const earlier = await scope.db
      .selectFrom('cards')
      .select(['id', 'customerRef', 'removedAt'])
      .where((eb) => eb.and(owner))
      .execute();
    // Given a card that it has yet to forget, the gateway would answer with the copy that is about to go.
    for (const card of earlier.filter(({ removedAt }) => removedAt !== null)) {
      if (!(await runJobNow(scope, dropJobOf(card)))) refuse('payment.unavailable');
    }
    const result = await gateway
      .saveCard({ token, clientId: owner.clientId, customerRef: earlier[0]?.customerRef ?? null })
      .catch((err) => {
        scope.log.warn({ err }, 'The card gateway did not answer');
        return refuse('payment.unavailable');
      });
    if (result.outcome === 'refused' && result.reason === 'declined') await countRefusedCard(scope);
    if (result.outcome === 'refused') refuse(refusals[result.reason]);

    if (result.outcome === 'challenged') throw approvalNeeded({ secret: result.secret });

    const { customerRef, lastFour, expiry } = result.card;
    const approvedUntil = result.isApplePay ? scope.now() + APPLE_PAY_APPROVAL : null;
    const current = { customerRef, lastFour, expiry, approvedUntil, removedAt: null };
    return scope.db
      .insertInto('cards')
      .values({ ...result.card, ...owner, ...current, id: newId() })
      .onConflict((clash) => clash.columns(['clientId', 'account', 'cardRef']).doUpdateSet(current))
      .returningAll()
      .executeTakeFirstOrThrow();
  },

  async removeCard({ cardId }, scope) {
    const gateway = scope.gatewayOf(scope.business) ?? refuse('request.notFound');
    await inTransaction(scope, { client: scope.client.id }, async (work) => {
      const card = await savedCards(work, gateway, scope.client.id)
        .where('id', '=', cardId)
        .executeTakeFirst();
      if (!card) refuse('request.notFound');
      if (await isInUse(work, card)) refuse('card.inUse');
      await retireCard(work, scope.business.code, card);
    });
    return {};
  },
});
