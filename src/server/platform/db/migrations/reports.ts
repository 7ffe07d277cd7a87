import { newId } from '../../ids';
import type { Sealer } from '../../sealer';
import type { Db, Engine } from '../database';
import { runStatements } from './statements';

/** What an earlier sale was for takes the server's own rules to work out, so a job does that after the start. */
export async function createReportTables(db: Db, _: Engine, sealer: Sealer): Promise<void> {
  await runStatements(
    db,
    `create table sale_entries (
      sale_id text not null references sales (id),
      business_id text not null,
      date text not null,
      account text not null,
      item text not null,
      name text not null,
      provider_id text not null,
      provider_name text not null,
      place_id text not null,
      place_name text not null,
      is_taxed integer not null,
      count bigint not null,
      amount bigint not null,
      refunded bigint not null
    );
    create index sale_entries_by_date on sale_entries (business_id, account, date);
    create index sale_entries_by_sale on sale_entries (sale_id);
    create index payment_attempts_by_time on payment_attempts (created_at);

    create table uncounted_sales (business_id text not null, id text not null, primary key (business_id, id));
    insert into uncounted_sales select business_id, id from sales;

    alter table bookings add column cancelled_late integer not null default 0;
    update bookings set cancelled_late = 1 where status = 'cancelled' and fee > 0;`,
  );
  const kind = 'countOldSales';
  for (const { businessId } of await db
    .selectFrom('uncountedSales')
    .select('businessId')
    .distinct()
    .execute()) {
    const payload = sealer.seal<unknown>({ businessId });
    await db
      .insertInto('jobs')
      .values({ id: newId(), kind, lane: kind, businessId, payload, runAt: 0, tries: 0 })
      .execute();
  }
}
