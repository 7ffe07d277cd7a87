import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import { sum } from '../../../../domain/pricing/cents';
import type { DeclineReason, Gateway, Outcome } from './gateway';
import { sandboxCards } from './sandbox-cards';
import { createLedger, type Entry, type Ledger, stateOf } from './sandbox-ledger';

const approved = (transactionId: string): Outcome => ({ outcome: 'approved', transactionId });
const declined = (reason: DeclineReason): Outcome => ({ outcome: 'declined', reason });

/** The sandbox keeps its own tables in the server's database, and touches no others. */
const ledgerIn = <Tables>(db: Kysely<Tables>) => db as unknown as Ledger;

const entryBy = (ledger: Ledger, key: 'id' | 'invoice', value: string) =>
  ledger.selectFrom('sandbox_transactions').selectAll().where(key, '=', value).executeTakeFirst();

export const createSandboxTables = <Tables>(db: Kysely<Tables>) => createLedger(ledgerIn(db));

/** A gateway that moves no money, but keeps a real one's rules: see docs/payments.md. */
export function createSandboxGateway<Tables>({
  db,
  now,
}: {
  db: Kysely<Tables>;
  now: () => number;
}): Gateway {
  const ledger = ledgerIn(db);
  const { saveCard, removeCard, objectionTo } = sandboxCards(ledger, now);

  /** An invoice seen before keeps its first outcome. */
  async function record(into: Ledger, attempt: Omit<Entry, 'id' | 'state' | 'since'>): Promise<Outcome> {
    const reason = attempt.amount > 0 ? attempt.reason : 'amount';
    const state = attempt.kind === 'authorization' ? 'authorized' : 'captured';
    const first = await into
      .insertInto('sandbox_transactions')
      .values({ ...attempt, id: randomUUID(), reason, state: reason ? 'declined' : state, since: now() })
      // An update that changes nothing makes `returning` give the row that was there.
      .onConflict((conflict) => conflict.column('invoice').doUpdateSet({ invoice: attempt.invoice }))
      .returning(['id', 'reason'])
      .executeTakeFirstOrThrow();
    return first.reason ? declined(first.reason) : approved(first.id);
  }

  const pay =
    (kind: Entry['kind']): Gateway['charge'] =>
    async ({ invoice, amount, card }) =>
      record(ledger, { kind, invoice, amount, source: card.cardRef, reason: await objectionTo(card) });

  /** Writing to the row first locks it on both databases, so that changes to one transaction take turns. */
  const withLocked = (id: string, change: (entry: Entry, locked: Ledger) => Promise<Outcome>) =>
    ledger.transaction().execute(async (locked) => {
      const entry = await locked
        .updateTable('sandbox_transactions')
        .set({ id })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirst();
      return entry && entry.state !== 'declined' ? change(entry, locked) : declined('lapsed');
    });

  async function move(locked: Ledger, id: string, to: Partial<Entry>): Promise<Outcome> {
    await locked
      .updateTable('sandbox_transactions')
      .set({ ...to, since: now() })
      .where('id', '=', id)
      .execute();
    return approved(id);
  }

  async function objectionToRefund(locked: Ledger, entry: Entry, amount: number) {
    const state = stateOf(entry, now());
    if (state === 'voided' || state === 'lapsed') return 'lapsed';
    if (state !== 'settled') return 'notSettled';
    const refunds = await locked
      .selectFrom('sandbox_transactions')
      .select('amount')
      .where('source', '=', entry.id)
      .where('state', '=', 'captured')
      .execute();
    return sum(refunds.map((refund) => refund.amount)) + amount > entry.amount ? 'amount' : null;
  }

  const transactionOf = (entry: Entry | undefined) =>
    entry ? { transactionId: entry.id, state: stateOf(entry, now()) } : null;

  return {
    account: 'sandbox',
    frame: { kind: 'sandbox' },
    check: async () => {},
    saveCard,
    removeCard,
    authorize: pay('authorization'),
    charge: pay('charge'),

    capture: ({ transactionId, amount }) =>
      withLocked(transactionId, async (entry, locked) => {
        if (entry.state === 'captured') return approved(entry.id);
        if (stateOf(entry, now()) !== 'authorized') return declined('lapsed');
        if (amount <= 0 || amount > entry.amount) return declined('amount');
        return move(locked, entry.id, { state: 'captured', amount });
      }),

    void: ({ transactionId }) =>
      withLocked(transactionId, async (entry, locked) => {
        const state = stateOf(entry, now());
        if (state === 'settled') return declined('settled');
        return state === 'lapsed' ? approved(entry.id) : move(locked, entry.id, { state: 'voided' });
      }),

    refund: ({ invoice, transactionId, amount }) =>
      withLocked(transactionId, async (entry, locked) => {
        const reason = await objectionToRefund(locked, entry, amount);
        // Too early is no decision, so the same invoice may be sent again after settlement.
        if (reason === 'notSettled') return declined(reason);
        return record(locked, { kind: 'refund', invoice, amount, source: entry.id, reason });
      }),

    find: async ({ invoice }) => transactionOf(await entryBy(ledger, 'invoice', invoice)),
    read: async (transactionId) => transactionOf(await entryBy(ledger, 'id', transactionId)),

    async history(since) {
      const entries = await ledger
        .selectFrom('sandbox_transactions as entry')
        .leftJoin('sandbox_cards as card', 'card.id', 'entry.source')
        .selectAll('entry')
        .select('card.customer')
        .where('since', '>=', since)
        .execute();
      return entries.map((entry) => ({
        transactionId: entry.id,
        state: stateOf(entry, now()),
        invoice: entry.invoice,
        amount: entry.amount,
        madeAt: entry.since,
        customerRef: entry.customer,
        refundOf: entry.kind === 'refund' ? entry.source : null,
      }));
    },
  };
}
