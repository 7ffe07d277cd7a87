import type { DifferenceKind } from '../../../contract/desk/gateway-differences';
import type { Business } from '../../../domain/catalog/business-file';
import { attemptBehind, attemptsFor, recordPayment } from '../../clinic/payments/attempts';
import { CLOCK_DRIFT } from '../../clinic/payments/gateway-requests';
import { formerGateways, hasGoodKeys } from '../../clinic/payments/gateways';
import { insertIfNew, updateRows } from '../../clinic/rows/rows';
import { recordAnswer } from '../../clinic/sales/answers';
import { queueLookUp } from '../../clinic/sales/gateway-news';
import type { Gateway, PastTransaction, TransactionState } from '../../platform/adapters/gateway/gateway';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { DifferenceRow } from '../../platform/db/gateway-check-tables';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { isId, newId } from '../../platform/ids';
import type { Payloads } from '../../platform/jobs/queue';
import { resumeCardPayments } from './pause';

/** The other states moved no money, and say nothing of what became of a visit. */
const kindsByState: Partial<Record<TransactionState, DifferenceKind>> = {
  authorized: 'gatewayHeld',
  captured: 'gatewayCharged',
  settled: 'gatewayCharged',
  chargedBack: 'gatewayCharged',
  voided: 'gatewayReleased',
  held: 'gatewayReviewing',
};

const pausedIn = ({ db }: Work, { code }: Business) =>
  db.selectFrom('sales').selectAll().where('isPaused', '=', 1).where('businessId', '=', code);

const noteDifference = (
  { db }: Work,
  { code }: Business,
  { transactionId, amount, madeAt }: PastTransaction,
  found: Pick<DifferenceRow, 'kind'> & Partial<DifferenceRow>,
) =>
  insertIfNew(db, 'gatewayDifferences', {
    id: newId(),
    businessId: code,
    transactionId,
    amount,
    madeAt,
    ...found,
  });

/** A transaction that the books have may since have been answered, captured or voided. */
async function compareKnown(
  context: Context,
  business: Business,
  transaction: PastTransaction,
  made: AttemptRow,
) {
  const { transactionId, state, lapsesAt } = transaction;
  const kind = kindsByState[state];
  const paused = await pausedIn(context, business).where('id', '=', made.subjectId).executeTakeFirst();
  if (!paused || !kind || kind === 'gatewayReviewing' || made.state === 'declined') return;

  await inTransaction(context, { client: paused.clientId }, async (work) => {
    if (made.kind === 'refund') return;
    await recordAnswer(work, { ...paused, business }, made, { outcome: 'approved', transactionId, lapsesAt });

    const attempts = await attemptsFor(work, paused.id);
    const askedOf = (parent: AttemptRow, wanted: AttemptRow['kind']) =>
      attempts.find(
        (each) => each.parentId === parent.id && each.kind === wanted && each.state !== 'declined',
      );
    const payment = made.kind === 'charge' ? made : askedOf(made, 'capture');
    const whose = { clientId: paused.clientId, saleId: paused.id, actsOn: transactionId };

    if (kind === 'gatewayCharged' && !payment)
      await noteDifference(work, business, transaction, { kind, ...whose });
    if (kind !== 'gatewayReleased' || askedOf(payment ?? made, 'void')) return;
    if (payment) {
      await noteDifference(work, business, transaction, {
        kind: 'gatewayRefunded',
        amount: payment.amount,
        ...whose,
      });
      return;
    }
    // The hold is gone whatever staff decide, so it is written down at once.
    await recordPayment(work, paused.id, {
      kind: 'void',
      amount: made.amount,
      parentId: made.id,
      transactionId,
      cardId: made.cardId,
      tender: 'card',
    });
    await noteDifference(work, business, transaction, { kind, ...whose });
  });
}

/** A transaction that the books lack is put down to a client, since nothing in it names a sale. */
async function compareUnknown(
  context: Context,
  business: Business,
  account: string,
  transaction: PastTransaction,
): Promise<void> {
  const { state, invoice, refundOf, customerRef } = transaction;
  const kind = kindsByState[state];
  const refunded = refundOf ? await attemptBehind(context, refundOf) : undefined;
  // The merchant's other sales have invoice numbers of another form.
  if (!kind || !(isId(invoice) || refunded) || (refundOf && kind !== 'gatewayCharged')) return;

  const owners = context.db
    .selectFrom('cards')
    .select('clientId')
    .where((eb) => eb.and({ account, customerRef: customerRef ?? '' }));
  const paused = await pausedIn(context, business)
    .where((eb) => (refunded ? eb('id', '=', refunded.subjectId) : eb('clientId', 'in', owners)))
    .executeTakeFirst();
  // The first is another business's refund. The second holds nothing, and concerns no visit in these books.
  if (!paused && (refunded || kind === 'gatewayReleased')) return;

  await noteDifference(context, business, transaction, {
    kind: refundOf ? 'gatewayRefunded' : kind,
    invoice: isId(invoice) ? invoice : null,
    actsOn: refundOf,
    clientId: paused?.clientId ?? null,
    saleId: refunded?.subjectId ?? null,
  });
}

/** A refund may have gone through an account that the business has left. */
async function gatewaysToCompare(context: Context, business: Business): Promise<Gateway[]> {
  const gateways = [context.gatewayOf(business) ?? []].flat();
  for (const former of await formerGateways(context, business)) {
    const used = context.db.selectFrom('cards').select('id').where('account', '=', former.account);
    if ((await used.executeTakeFirst()) && (await hasGoodKeys(former))) gateways.push(former);
  }
  return gateways;
}

/** Notes all that the gateway did after the backup was taken, and lets the other clients' payments go on. */
export async function compareWithGateway(context: Context, { businessId }: Payloads['compareWithGateway']) {
  const { db, now } = context;
  const toCompare = db
    .selectFrom('restores')
    .select('takenAt')
    .where((eb) => eb.and({ businessId, comparedAt: null }));
  const restore = await toCompare.executeTakeFirst();
  if (!restore) return;

  const business = await context.catalogs.business(businessId);
  const since = restore.takenAt - CLOCK_DRIFT;
  for (const gateway of await gatewaysToCompare(context, business)) {
    const history = await gateway.history(since);
    // A long history can outlast the job's lease, and another run may have finished meanwhile.
    if (!(await toCompare.executeTakeFirst())) return;

    for (const transaction of history) {
      const made = await attemptBehind(context, transaction.transactionId, transaction.invoice);
      if (made) {
        await compareKnown(context, business, transaction, made);
      } else if (transaction.madeAt >= since) {
        // A refund may name no customer, but the payment that it sends back does.
        const { customerRef } =
          history.find((each) => each.transactionId === transaction.refundOf) ?? transaction;
        await compareUnknown(context, business, gateway.account, { ...transaction, customerRef });
      }
    }
    // The webhooks since the backup were answered by the server whose books are lost.
    for (const topic of (await gateway.webhooks?.topicsSince(since)) ?? [])
      await queueLookUp(context, business, gateway.account, topic);
  }

  await inTransaction(context, {}, async (work) => {
    await updateRows(work.db, 'restores', { businessId }, { comparedAt: now() });
    await resumeCardPayments(work);
  });
}
