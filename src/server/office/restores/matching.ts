import type { Step } from '../../../domain/payment-steps';
import { attemptsFor } from '../../clinic/payments/attempts';
import { updateRows } from '../../clinic/rows/rows';
import { recordAnswer, settleAt } from '../../clinic/sales/answers';
import type { Statement } from '../../clinic/sales/ledger';
import { statementOf } from '../../clinic/sales/ledger';
import type { Sale } from '../../clinic/sales/sale';
import { stepFor } from '../../clinic/sales/settle';
import type { Work } from '../../platform/context/context';
import type { DifferenceRow } from '../../platform/db/gateway-check-tables';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { newId } from '../../platform/ids';

// Each of these runs with the client locked.

type Entry = Pick<AttemptRow, 'kind' | 'parentId' | 'cardId' | 'coversUntil'>;

/** What the sale would ask of the gateway, once it had let go of any hold that is of no more use. */
async function stepOf(work: Work, statement: Statement): Promise<Step | null> {
  const { attempts } = statement;
  const step = await stepFor(work, statement);
  const spare =
    step?.kind === 'void' && attempts.find(({ id, kind }) => id === step.parentId && kind === 'authorize');
  if (!spare) return step;
  const released: AttemptRow = { ...spare, id: newId(), kind: 'void', parentId: spare.id };
  return stepOf(work, { ...statement, attempts: [...attempts, released] });
}

/**
 * How the difference would be written down for this sale, or null if the sale does not call for such a payment.
 * Recording it regardless would undo it: a charge that is not owed is refunded, and the other way about.
 */
export async function entryFor(work: Work, sale: Sale, difference: DifferenceRow): Promise<Entry | null> {
  const { kind, amount, actsOn, transactionId } = difference;
  const statement = await statementOf(work, sale);
  const all = statement.attempts;
  // The gateway is still deciding on a payment for it.
  if (all.some((each) => each.state === 'pending' && each.transactionId)) return null;
  const attempts = all.filter(({ state }) => state !== 'pending');
  const step = await stepOf(work, { ...statement, attempts });
  const { cardId } = statement.terms.price;
  const parent = attempts.findLast((each) => each.state === 'approved' && each.transactionId === actsOn);
  if (!step || step.kind === 'wait' || (actsOn && !parent)) return null;

  const entry =
    actsOn && parent ? { parentId: parent.id, cardId: parent.cardId } : { parentId: null, cardId };
  const as = (made: Entry['kind']) => ({ ...entry, kind: made, coversUntil: step.coversUntil ?? null });
  // A visit's price may have changed. A cycle or an order is bought whole, so its price tells it from others.
  const isSameSum = step.amount === amount;
  const takes = (step.kind === 'charge' || step.kind === 'capture') && (isSameSum || sale.kind === 'visit');
  const holds = step.kind === 'authorize' && isSameSum;
  const returns = (step.kind === 'refund' || step.kind === 'void') && step.amount >= amount;

  switch (kind) {
    case 'gatewayCharged':
      return takes ? as(actsOn ? 'capture' : 'charge') : null;
    case 'gatewayHeld':
      return holds ? as('authorize') : null;
    case 'gatewayReviewing':
      return takes || holds ? as(holds ? 'authorize' : 'charge') : null;
    case 'gatewayRefunded':
      return returns ? as(actsOn === transactionId ? 'void' : 'refund') : null;
    case 'gatewayReleased':
      return null;
  }
}

/** Writes the lost attempt into the books with its answer, so that all which followed from it follows again. */
export async function recordDifference(work: Work, sale: Sale, difference: DifferenceRow, entry: Entry) {
  const { db } = work;
  const { kind, invoice, amount, transactionId, madeAt } = difference;
  // The gateway has no trace of one that is still unanswered, so this took its place.
  await updateRows(
    db,
    'paymentAttempts',
    { subjectId: sale.id, state: 'pending' },
    { state: 'declined', reason: 'unavailable' },
  );

  // A membership's cycle runs from when it was paid for. The gateway does not say when a hold was captured.
  const time = invoice ? madeAt : work.now();
  const attempt = await db
    .insertInto('paymentAttempts')
    .values({
      ...entry,
      id: invoice ?? newId(),
      subjectId: sale.id,
      position: (await attemptsFor(work, sale.id)).length,
      amount,
      tender: 'card',
      state: 'pending',
      createdAt: time,
      updatedAt: time,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const outcome = kind === 'gatewayReviewing' ? 'held' : 'approved';
  await recordAnswer({ ...work, now: () => time }, sale, attempt, { outcome, transactionId });
  await settleAt(work, sale, work.now());
}
