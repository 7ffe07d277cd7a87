import type { Db } from '../database';
import { runStatements } from './statements';

const OF_BALANCES = "account in ('giftCardSold', 'giftCardUsed', 'packageSold', 'packageUsed')";

const marksFor = (table: string, item: string) => `
  alter table ${table} add column moved_on text;
  alter table ${table} add column is_spent integer not null default 0;
  update ${table} set moved_on = (select max(date) from sale_entries where item = ${item} and ${OF_BALANCES});
  create index ${table}_by_movement on ${table} (business_id, moved_on);`;

export const markSpentBalances = (db: Db) =>
  runStatements(
    db,
    `create index sale_entries_by_balance on sale_entries (item) where ${OF_BALANCES};
    ${marksFor('gift_cards', 'gift_cards.id')}
    ${marksFor('package_services', "package_id || '/' || service_id")}
    create index gift_cards_unspent on gift_cards (business_id, is_spent, voided_at, until);
    create index package_services_unspent on package_services (business_id, is_spent, good_until);`,
  );
