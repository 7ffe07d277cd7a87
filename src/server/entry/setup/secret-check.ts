import { sql } from 'kysely';
import type { Database } from '../../platform/db/database';
import { createSealer, type Sealed } from '../../platform/sealer';
import { SetupError } from '../../platform/setup-error';
import { tableNames } from './table-names';

/** Sealed columns, of which a database in use has a row in at least one. */
const samples = {
  bookings: 'confidential',
  patient_details: 'details',
  form_records: 'summary',
  jobs: 'payload',
  staff: 'authenticator_key',
  gift_codes: 'code',
};

/** Under another secret, old records could not be read, and new ones would be sealed apart from them. */
export async function requireOwnSecret(database: Database, secret: string): Promise<void> {
  const tables = await tableNames(database);
  for (const [table, column] of Object.entries(samples).filter(([name]) => tables.includes(name))) {
    const query = sql<{
      value: Sealed<unknown>;
    }>`select ${sql.id(column)} as value from ${sql.id(table)} where ${sql.id(column)} is not null limit 1`;
    const [row] = (await query.execute(database.db)).rows;
    try {
      if (row) createSealer(secret).open(row.value);
    } catch {
      throw new SetupError(
        'This database was written under another secret. Set WELLNESS_SECRET to that one, or put it back in the file `secret` in DATA_DIR.',
      );
    }
  }
}
