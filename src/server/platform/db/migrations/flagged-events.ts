import type { Db } from '../database';
import { runStatements } from './statements';

export const addFlaggedEvents = (db: Db) =>
  runStatements(db, `alter table outside_calendars add column flagged text not null default '[]';`);
