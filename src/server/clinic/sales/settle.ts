import type { Business } from '../../../domain/catalog/business-file';
import type { Step } from '../../../domain/payment-steps';
import { nextPaymentStep } from '../../../domain/payment-steps';
import { HOUR, MINUTE } from '../../../domain/time';
import type { Outcome } from '../../platform/adapters/gateway/gateway';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { Locks } from '../../platform/db/database';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { newId } from '../../platform/ids';
import type { Payloads } from '../../platform/jobs/queue';
import { tokenOf } from '../../platform/tokens';
import { approvalNeeded, hasChallenge, isChallenged, showsChallenges } from '../payments/challenges';
import { askGateway, type GatewayRequest, occasionOf } from '../payments/gateway-requests';
import { gatewayHolding } from '../payments/gateways';
import { insertRows, readRow, updateRows } from '../rows/rows';
import { recordAnswer, settleAt } from './answers';
import type { Statement } from './ledger';
import { statementOf, troubleWith } from './ledger';
import { announceRefunds } from './refund-news';
import type { Sale } from './sale';
import { kindOfSale, readSale, updateSale } from './sale';

/** First after longer than a request can be in flight, then ever less often. */
const recheckTime = ({ createdAt, updatedAt }: AttemptRow) =>
  updatedAt + Math.min(Math.max(updatedAt - createdAt, 2 * MINUTE), HOUR);

/** The job is queued before the gateway is called, so that a crash in between loses nothing. */
async function requestFor(
  work: Work,
  sale: Sale,
  attempt: AttemptRow,
  attempts: AttemptRow[],
): Promise<GatewayRequest> {
  await settleAt(work, sale, recheckTime(attempt));
  const earlier = attempts.slice(0, attempt.position).reverse();
  return {
    attempt,
    card: await readRow(work.db, 'cards', { id: attempt.cardId ?? '' }),
    actsOn: attempts.find(({ id }) => id === attempt.parentId)?.transactionId ?? '',
    sentBefore: attempts.some(({ id }) => id === attempt.id),
    failedTries: [...earlier, null].findIndex((each) => each?.reason !== 'unavailable'),
  };
}

/** The one thing to ask of the gateway so that the money matches the terms, or the time to wait for. */
export async function stepFor(
  work: Work,
  { terms, balance, attempts, leastOnCard }: Statement,
): Promise<Step | null> {
  if (!terms.price.cardId) return null;
  // A few cents that the gateway would not hold are no reason to turn a booking away.
  const hold = terms.hold && terms.hold.amount >= leastOnCard ? terms.hold : null;
  const step = nextPaymentStep({ ...terms, hold, collect: balance.collect }, attempts, work.now());
  const until = step && (await terms.postpone?.(step));
  return until ? { kind: 'wait', until } : step;
}

/** Brings what follows from the money into line with it: commission, the desk's list, and word of a refund. */
async function takeStock(work: Work, sale: Sale, statement: Statement, step: Step | null): Promise<void> {
  const { id, business } = sale;
  const { terms, balance, attempts } = statement;
  await raise(work, business, 'sale.changed', {
    statement,
    earnings: terms.earnings(Math.min(balance.collect, balance.kept)),
  });

  // It is marked so that the desk need not add up the payments of all the others.
  const troubleAt =
    troubleWith(statement) &&
    (Math.max(terms.about.start ?? 0, attempts.at(-1)?.updatedAt ?? 0) || work.now());
  if (troubleAt !== statement.troubleAt) await updateSale(work, id, { troubleAt });

  await announceRefunds(work, sale, statement, step);
}

/** Writes down the next thing to ask of the gateway, if there is one. A sale has one open attempt at most. */
async function nextRequest(work: Work, sale: Sale): Promise<GatewayRequest | null> {
  const { db } = work;
  const now = work.now();
  let statement = await statementOf(work, sale);
  const { attempts, isPaused, terms } = statement;
  const lookAgain = () => settleAt(work, sale, (Math.floor(now / MINUTE) + 1) * MINUTE).then(() => null);

  const open = attempts.find(({ state }) => state === 'pending');
  if (open) {
    if (now < recheckTime(open) && !isChallenged(open)) return null;
    if (isPaused) return lookAgain();
    await updateRows(db, 'paymentAttempts', { id: open.id }, { updatedAt: now });
    return requestFor(work, sale, { ...open, updatedAt: now }, attempts);
  }

  let step = await stepFor(work, statement);
  if (!step && terms.onSettled) {
    await terms.onSettled();
    statement = await statementOf(work, sale);
    // A refund may have stood aside for the purchase.
    if (statement.balance.refundDue > 0) step = await stepFor(work, statement);
  }
  await takeStock(work, sale, statement, step);
  if (step?.kind === 'wait') await settleAt(work, sale, step.until);
  if (!step || step.kind === 'wait') return null;
  if (isPaused) return lookAgain();

  const attempt: AttemptRow = {
    parentId: null,
    coversUntil: null,
    ...step,
    id: newId(),
    subjectId: sale.id,
    position: attempts.length,
    cardId: attempts.find(({ id }) => id === step.parentId)?.cardId ?? terms.price.cardId,
    tender: 'card',
    state: 'pending',
    reason: null,
    transactionId: null,
    createdAt: now,
    updatedAt: now,
  };
  await insertRows(db, 'paymentAttempts', attempt);
  return requestFor(work, sale, attempt, attempts);
}

type AfterAnswer = (work: Work) => Promise<unknown>;

/** Moves money until the sale is as it should be, or until the gateway gives no answer, when a job takes over. */
async function settle(context: Context, sale: Sale, first: GatewayRequest | null, afterAnswer?: AfterAnswer) {
  const locks = { client: sale.clientId };
  let request = first;

  while (request) {
    const { attempt, card } = request;
    let answer: Outcome;
    try {
      const gateway = await gatewayHolding(context, sale.business, card);
      answer = await askGateway(gateway, request, occasionOf(context, sale.business, card));
    } catch (err) {
      context.log.warn(
        { err, invoice: attempt.id },
        'A payment attempt has no answer, and will be reconciled',
      );
      return;
    }
    if (answer.outcome === 'declined') {
      const { reason, code } = answer;
      context.log.info(
        { invoice: attempt.id, kind: attempt.kind, reason, code },
        'A payment attempt was declined',
      );
    }
    request = await inTransaction(context, locks, async (work) => {
      await recordAnswer(work, sale, attempt, answer);
      await afterAnswer?.(work);
      return answer.outcome === 'challenged' ? null : nextRequest(work, sale);
    });
    if (answer.outcome === 'challenged' && showsChallenges(context)) {
      const token = tokenOf(context.sealer, 'challenge', sale.id, attempt.id);
      throw approvalNeeded({ secret: answer.secret, token });
    }
  }
}

/** Makes a change with the client locked, then brings the sale's dates and its money into line with it. */
export async function changeSale(
  context: Context,
  sale: Sale,
  change: (work: Work) => Promise<unknown>,
  locks: Locks = {},
): Promise<void> {
  const request = await inTransaction(context, { ...locks, client: sale.clientId }, async (work) => {
    await change(work);
    await kindOfSale(work, sale).keepTime?.(work, sale);
    return nextRequest(work, sale);
  });
  await settle(context, sale, request);
}

/** Gives the function that changes one offering's record as it stands under lock, and answers with what it has become. */
export const changerOf =
  <Row extends { id: string }>(
    saleOf: (business: Business, row: Row) => Sale,
    read: (work: Work, id: string, business: Business) => Promise<Row>,
    usualLocks?: (business: Business) => Locks,
  ) =>
  async (
    context: Context,
    business: Business,
    target: Row,
    change: (work: Work, row: Row) => Promise<unknown>,
    locks = usualLocks?.(business),
  ): Promise<Row> => {
    const changeLatest = async (work: Work) => change(work, await read(work, target.id, business));
    await changeSale(context, saleOf(business, target), changeLatest, locks);
    return read(context, target.id, business);
  };

/** Puts the bank's challenge to the client again, if the sale is waiting for one. */
export async function resumeSale(context: Context, sale: Sale): Promise<void> {
  if (await hasChallenge(context, sale)) await changeSale(context, sale, async () => {});
}

interface Purchase<Row> {
  /** What an earlier request with the same `Idempotency-Key` made. */
  earlier(work: Work): Promise<Row | undefined>;
  /** Writes it down, with its sale. */
  place(work: Work): Promise<Row>;
  saleOf(row: Row): Sale;
  /** Runs in the transaction that records each of the gateway's answers. */
  afterAnswer?(work: Work, row: Row): Promise<unknown>;
}

/**
 * Buys something, once however often it is asked. A transaction places it and writes down the payment attempt,
 * the gateway is called outside that, and another transaction confirms the purchase or lets it go.
 */
export async function openSale<Row>(context: Context, locks: Locks, purchase: Purchase<Row>): Promise<Row> {
  const { row, request } = await inTransaction(context, locks, async (work) => {
    const twin = await purchase.earlier(work);
    if (twin) {
      const sale = purchase.saleOf(twin);
      return { row: twin, request: (await hasChallenge(work, sale)) ? await nextRequest(work, sale) : null };
    }
    const row = await purchase.place(work);
    const sale = purchase.saleOf(row);
    await kindOfSale(work, sale).keepTime?.(work, sale);
    return { row, request: await nextRequest(work, sale) };
  });
  await settle(context, purchase.saleOf(row), request, async (work) => purchase.afterAnswer?.(work, row));
  return row;
}

export async function settleSale(context: Context, { id }: Payloads['settleSale']): Promise<void> {
  const sale = await readSale(context, id);
  await changeSale(
    context,
    { ...sale, business: await context.catalogs.business(sale.businessId) },
    async () => {},
  );
}
