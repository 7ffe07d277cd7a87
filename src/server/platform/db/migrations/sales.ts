import { sql } from 'kysely';
import { ledgerOf } from '../../../../domain/payment-steps';
import type { Bill } from '../../../../domain/pricing/bill';
import type { Json } from '../../json';
import { fromJson } from '../../json';
import type { Sealed, Sealer } from '../../sealer';
import { digestOf } from '../../tokens';
import { BATCH, inBatches } from '../batches';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

type Report = (progress: string) => void;

/** A purchase whose last attempt failed may need staff. The desk looks at each that is marked. */
const LAST_FAILURE = `(select updated_at from payment_attempts last where subject_id = source.id and state != 'approved'
  and position = (select max(position) from payment_attempts where subject_id = source.id))`;

async function addSales(db: Db, report: Report): Promise<void> {
  const sources = [
    ['visit', 'bookings', 'trouble_at', 'true'],
    ['consultation', 'consultations', LAST_FAILURE, 'program_id is null'],
    ['program', 'programs', LAST_FAILURE, 'true'],
    ['membership', 'memberships', LAST_FAILURE, 'true'],
  ] as const;
  for (const [kind, table, troubleAt, condition] of sources) {
    let done = 0;
    await inBatches(db, `select id from ${table} where ${condition}`, async (rows) => {
      await sql`
        insert into sales (id, kind, business_id, client_id, trouble_at)
        select id, ${sql.lit(kind)}, business_id, client_id, ${sql.raw(troubleAt)} from ${sql.table(table)} source
        where ${sql.raw(condition)} and id between ${rows[0]?.id} and ${rows.at(-1)?.id}`.execute(db);
      done += rows.length;
      if (done % (25 * BATCH) === 0) report(`Upgrading the database: ${done} ${table} so far`);
    });
  }
}

/** What was handed back at the desk never turned into a debt, and must not now. */
const forgiveRefunds = (db: Db) =>
  inBatches<{ id: string; bill: Json<Bill>; status: string; collectible: number }>(
    db,
    `select id, bill, status, collectible from bookings where (method = 'atVisit' or needs_card = 1) and id in
      (select subject_id from payment_attempts where kind = 'refund' and state = 'approved')`,
    async (rows) => {
      for (const { id, bill, status, collectible } of rows) {
        const attempts = await db
          .selectFrom('paymentAttempts')
          .selectAll()
          .where('subjectId', '=', id)
          .execute();
        const { paid, refunded } = ledgerOf(attempts);
        const full = fromJson(bill).due;
        const due = ['completed', 'cancelled', 'incomplete', 'declined'].includes(status)
          ? collectible
          : full;
        const left = Math.max(paid, due) - refunded;
        if (left < due)
          await db
            .updateTable('sales')
            .set({ forgiven: full - left })
            .where('id', '=', id)
            .execute();
      }
    },
  );

/** Earlier refunds are no news, and must not be mailed when their sale next changes. */
const ANNOUNCE_REFUNDS = `update sales set announced = returned.amount
  from (
    select back.subject_id, sum(back.amount) as amount
    from payment_attempts back join payment_attempts payment on payment.id = back.parent_id
    where back.kind in ('refund', 'void') and back.state = 'approved' and payment.kind in ('capture', 'charge')
    group by back.subject_id
  ) returned
  where returned.subject_id = sales.id;`;

const renameJobs = (db: Db, sealer: Sealer) =>
  inBatches<{ id: string; payload: Sealed<Record<string, string>> }>(
    db,
    `select id, payload from jobs where kind in ('settleBooking', 'billMembership', 'settleConsultation', 'runProgram')`,
    async (rows) => {
      for (const row of rows) {
        const { bookingId, membershipId, id } = sealer.open(row.payload);
        const payload = sealer.seal<unknown>({ id: bookingId ?? membershipId ?? id });
        await db
          .updateTable('jobs')
          .set({ kind: 'settleSale', lane: 'settleSale', payload })
          .where('id', '=', row.id)
          .execute();
      }
    },
  );

/** Action items for all but visits were named after their last attempt, and are now named after their sale. */
const keepDismissals = (db: Db) =>
  inBatches<{ id: string; subjectId: string; position: number }>(
    db,
    `select id, subject_id, position from payment_attempts where state != 'approved' and subject_id in
      (select id from sales where kind != 'visit' and trouble_at is not null)`,
    async (rows) => {
      const itemId = (cause: string) => digestOf(cause).slice(0, 22);
      for (const { id, subjectId, position } of rows) {
        for (const kind of ['paymentUnanswered', 'cardDeclined', 'refundDue']) {
          await db
            .updateTable('dismissedItems')
            .set({ itemId: itemId(`${kind} ${subjectId} ${position + 1}`) })
            .where('itemId', '=', itemId(`${kind} ${id}`))
            .execute();
        }
      }
    },
  );

export async function createSales(db: Db, _: Engine, sealer: Sealer, report: Report): Promise<void> {
  await runStatements(
    db,
    `create table sales (
      id text primary key,
      kind text not null,
      business_id text not null,
      client_id text not null references clients (id),
      forgiven bigint not null default 0,
      announced bigint not null default 0,
      trouble_at bigint,
      is_paused integer not null default 0
    );`,
  );
  await addSales(db, report);
  await runStatements(
    db,
    `create index sales_by_client on sales (client_id, business_id);
    create index sales_in_trouble on sales (trouble_at) where trouble_at is not null;
    drop index bookings_in_trouble;
    alter table bookings drop column trouble_at;

    alter table payment_attempts add column tender text not null default 'card';
    update payment_attempts set tender = case when transaction_id is null then 'desk' else 'hosted' end
      where card_id is null;

    create table sale_redemptions (
      sale_id text not null references sales (id),
      business_id text not null,
      client_id text not null references clients (id),
      kind text not null,
      source text not null,
      amount bigint not null,
      primary key (sale_id, kind, source)
    );
    insert into sale_redemptions select booking_id, business_id, client_id, kind, source, amount from redemptions;
    drop table redemptions;
    alter table sale_redemptions rename to redemptions;
    create index redemptions_by_source on redemptions (business_id, kind, source);`,
  );
  await forgiveRefunds(db);
  await runStatements(db, ANNOUNCE_REFUNDS);
  await renameJobs(db, sealer);
  await keepDismissals(db);
}
