import type { Db } from '../database';
import { runStatements } from './statements';

export const createVisitBillTables = (db: Db) =>
  runStatements(
    db,
    `alter table bookings add column agreed text;
    alter table bookings add column pay_link text;
    alter table bookings add column pay_link_until bigint;
    alter table bookings add column owes_receipt integer not null default 0;

    create table bill_approvals (
      id text primary key,
      booking_id text not null references bookings (id),
      kind text not null,
      amount bigint not null,
      staff_id text references staff (id),
      reason text,
      at bigint not null
    );
    create index bill_approvals_by_booking on bill_approvals (booking_id);`,
  );
