// Webhooks come late, twice and out of order. So one only names something to look up, and what is done about it
// follows from how that stands now. Doing it again changes nothing.

import type { Business } from '../../../domain/catalog/business-file';
import { openHolds } from '../../../domain/payment-steps';
import { HOUR } from '../../../domain/time';
import type { Dispute, PastTransaction, Topic } from '../../platform/adapters/gateway/gateway';
import type { Context, Work } from '../../platform/context/context';
import type { GatewayAlertRow } from '../../platform/db/gateway-check-tables';
import type { Payloads } from '../../platform/jobs/queue';
import { enqueue, TryAgain } from '../../platform/jobs/queue';
import { refuse } from '../../platform/refusal';
import { attemptBehind, attemptsFor, failRefund, recordPayment } from '../payments/attempts';
import { formerGateways, gatewayHolding } from '../payments/gateways';
import { updateCard } from '../payments/saved-cards';
import { deleteRows } from '../rows/rows';
import { recordAnswer } from './answers';
import { kindOfSale, readSale, type Sale } from './sale';
import { changeSale } from './settle';
import { recordTakenBack } from './taken-back';

/** The client's own request goes first, since it alone can put the sale's next challenge to them. */
const HEAD_START = 30_000;

export const queueLookUp = (work: Work, { code: businessId }: Business, account: string, topic: Topic) =>
  enqueue(
    work,
    { kind: 'hearGateway', businessId, payload: { businessId, account, topic } },
    work.now() + HEAD_START,
  );

/** An account that the business has left can still have a dispute, or a refund that fails. */
export async function receiveWebhook(context: Context, code: string, body: Uint8Array, signature: string) {
  const { businesses } = await context.catalogs.current();
  const business = businesses.find((each) => each.code === code) ?? refuse('request.notFound');
  for (const gateway of [context.gatewayOf(business), ...(await formerGateways(context, business))]) {
    const event = await gateway?.webhooks?.open(body, signature);
    if (!gateway || !event) continue;
    if (event.topic) await queueLookUp(context, business, gateway.account, event.topic);
    return;
  }
  refuse('request.badSignature');
}

type Alert = Omit<GatewayAlertRow, 'businessId' | 'saleId'>;

async function alert({ db }: Work, { id: saleId, business }: Sale, details: Alert): Promise<void> {
  await db
    .insertInto('gatewayAlerts')
    .values({ ...details, saleId, businessId: business.code })
    .onConflict((clash) => clash.column('ref').doUpdateSet(details))
    .execute();
}

const dropAlert = ({ db }: Work, ref: string) => deleteRows(db, 'gatewayAlerts', { ref });

const alertAbout = (kind: Alert['kind'], { transactionId: ref, amount, madeAt }: PastTransaction): Alert => ({
  kind,
  ref,
  amount,
  raisedAt: madeAt,
  answerBy: null,
});

async function noteDispute(work: Work, sale: Sale, dispute: Dispute) {
  const { id: ref, state, amount, openedAt, answerBy } = dispute;
  if (state === 'open')
    return alert(work, sale, { ref, kind: 'disputed', amount, raisedAt: openedAt, answerBy });
  const attempts = await attemptsFor(work, sale.id);
  const isInBooks = attempts.some(({ transactionId }) => transactionId === ref);
  const details = { ref, amount, raisedAt: work.now(), answerBy };
  // A bank can still give way after a dispute was lost.
  if (state === 'over')
    return isInBooks ? alert(work, sale, { ...details, kind: 'paidOutside' }) : dropAlert(work, ref);
  if (isInBooks) return;
  if (attempts.some((each) => each.kind === 'refund' && each.state === 'pending'))
    throw new TryAgain('A refund of the same money has no answer yet.', HOUR);
  await recordTakenBack(
    work,
    sale,
    { amount, transactionId: ref, reason: 'disputeLost' },
    ({ transactionId }) => transactionId === dispute.transactionId,
  );
  await alert(work, sale, { ...details, kind: 'disputeLost' });
}

async function noteTransaction(work: Work, sale: Sale, transaction: PastTransaction) {
  const { transactionId, invoice, state, lapsesAt, refundOf } = transaction;
  const attempts = await attemptsFor(work, sale.id);
  const made = attempts.find((each) => each.id === invoice || each.transactionId === transactionId);
  const hasMoved = state === 'authorized' || state === 'captured' || state === 'settled';

  if (made?.state === 'pending') {
    if (hasMoved) await recordAnswer(work, sale, made, { outcome: 'approved', transactionId, lapsesAt });
    else if (refundOf && state === 'declined')
      await recordAnswer(work, sale, made, { outcome: 'declined', reason: 'refused' });
    return;
  }
  if (made?.state !== 'approved') {
    const kind = refundOf ? 'refundedOutside' : 'paidOutside';
    return hasMoved ? alert(work, sale, alertAbout(kind, transaction)) : dropAlert(work, transactionId);
  }
  if (refundOf && state === 'declined') return failRefund(work, made.id);

  const isActedOn = attempts.some((each) => each.parentId === made.id && each.state !== 'declined');
  if (made.kind !== 'authorize' || isActedOn) return;
  if (state === 'settled') return alert(work, sale, alertAbout('paidOutside', transaction));
  if ((state === 'voided' || state === 'lapsed') && openHolds(attempts).includes(made)) {
    const { id: parentId, amount, cardId } = made;
    await recordPayment(work, sale.id, {
      kind: 'void',
      tender: 'card',
      amount,
      parentId,
      transactionId,
      cardId,
    });
  }
}

export async function hearGateway(context: Context, { businessId, account, topic }: Payloads['hearGateway']) {
  const gateway = await gatewayHolding(context, await context.catalogs.business(businessId), { account });
  const news = await gateway?.webhooks?.lookUp(topic);
  if (!news) return;
  if ('card' in news) return updateCard(context, account, news.card);

  const made = await ('dispute' in news
    ? attemptBehind(context, news.dispute.transactionId)
    : attemptBehind(
        context,
        news.transaction.refundOf ?? news.transaction.transactionId,
        news.transaction.invoice,
      ));
  // The merchant's other sales are none of ours.
  if (!made) return;

  // Businesses may share an account.
  const row = await readSale(context, made.subjectId);
  const sale = { ...row, business: await context.catalogs.business(row.businessId) };
  // What restored books lack is for staff to resolve first, and they would be told of it twice.
  if (row.isPaused && ('transaction' in news || news.dispute.state === 'lost'))
    throw new TryAgain('The sale is paused after a restore.', HOUR);
  const codes = (await kindOfSale(context, sale).codesOf?.(context, sale)) ?? [];
  await changeSale(
    context,
    sale,
    async (work) =>
      'dispute' in news
        ? noteDispute(work, sale, news.dispute)
        : noteTransaction(work, sale, news.transaction),
    { codes },
  );
}
