import type { Db } from '../database';
import { runStatements } from './statements';

export const addMembershipChanges = (db: Db) =>
  runStatements(
    db,
    `
    alter table memberships add column next_plan text;
    alter table memberships add column earlier_plans text not null default '[]';
    alter table memberships add column paused_at bigint;
    alter table memberships add column declined_at bigint;
    alter table memberships add column retry_at bigint;
    `,
  );
