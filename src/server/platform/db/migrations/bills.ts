import { percentOf } from '../../../../domain/pricing/cents';
import { fromJson, toJson } from '../../json';
import { inBatches } from '../batches';
import type { BookingRow } from '../booking-tables';
import type { Db } from '../database';
import { runStatements } from './statements';

/** The checkout offered these percentages, and sent only the sum that one came to. */
const OFFERED_TIPS = [10, 15, 20];

const keepTipsAsPercentages = (db: Db) =>
  inBatches<Pick<BookingRow, 'id' | 'pricing' | 'bill'>>(
    db,
    `select id, pricing, bill from bookings where status in ('confirming', 'requested', 'upcoming')`,
    async (open) => {
      for (const { id, pricing, bill } of open) {
        const { tip, subtotal } = fromJson(bill);
        const tipPercent = tip > 0 && OFFERED_TIPS.find((percent) => percentOf(subtotal, percent) === tip);
        if (!tipPercent) continue;
        const { order, sources } = fromJson(pricing);
        await db
          .updateTable('bookings')
          .set({ pricing: toJson({ order: { ...order, tipPercent }, sources }) })
          .where('id', '=', id)
          .execute();
      }
    },
  );

export async function createBillTables(db: Db): Promise<void> {
  await runStatements(
    db,
    `create table request_keys (
      key text primary key,
      input_digest text not null,
      created_at bigint not null
    );
    create index request_keys_by_age on request_keys (created_at);

    create table extended_balances (
      business_id text not null,
      kind text not null,
      source text not null,
      client_id text not null references clients (id),
      ceiling bigint not null,
      good_until bigint not null,
      primary key (client_id, business_id, kind, source)
    );

    alter table memberships add column counted_from bigint not null default 0;
    update memberships set counted_from = started_at;

    alter table bookings add column moved_by_clinic integer not null default 0;
    update bookings set moved_by_clinic = 1
      where status = 'upcoming' and id in (select booking_id from audit_log where action = 'moved');`,
  );
  await keepTipsAsPercentages(db);
}
