import { sql } from 'kysely';
import { reasonOf } from '../log';
import type { Sealer } from '../sealer';
import { SetupError } from '../setup-error';
import type { Database, Db, Engine } from './database';
import { createAccountTables } from './migrations/accounts';
import { createApiKeyTable } from './migrations/api-keys';
import { addArrivals } from './migrations/arrivals';
import { createBillTables } from './migrations/bills';
import { createBookingChangeTables } from './migrations/booking-changes';
import { createBookingTables } from './migrations/bookings';
import { createFingerprintTable } from './migrations/client-fingerprints';
import { createClientRecordTables } from './migrations/client-records';
import { createCommissionTables } from './migrations/commission';
import { createDeskTables } from './migrations/desk';
import { createDoseTables } from './migrations/doses';
import { createFirstRunTables } from './migrations/first-run';
import { addFlaggedEvents } from './migrations/flagged-events';
import { createFormTables } from './migrations/forms';
import { createFoundationTables } from './migrations/foundation';
import { createGatewayCheckTables } from './migrations/gateway-checks';
import { addGatewayNews } from './migrations/gateway-news';
import { createHostedSignInTables } from './migrations/hosted-sign-in';
import { createImportTables } from './migrations/imports';
import { addMembershipChanges } from './migrations/membership-changes';
import { allowMergingClients } from './migrations/merged-clients';
import { createMessageTables } from './migrations/messages';
import { createMoneyTables } from './migrations/money';
import { createPackageTables } from './migrations/packages';
import { createPreviewTable } from './migrations/previews';
import { tightenPrivacy } from './migrations/privacy';
import { createProfileTables } from './migrations/profiles';
import { createPurchaseTable } from './migrations/purchases';
import { createQuickBookingTables } from './migrations/quick-booking';
import { createReportTables } from './migrations/reports';
import { addVisitParts } from './migrations/resources';
import { createSales } from './migrations/sales';
import { createScreeningTables } from './migrations/screening';
import { createSearchIndex } from './migrations/search-index';
import { addSeries } from './migrations/series';
import { createSettingsTables } from './migrations/settings';
import { addSources } from './migrations/sources';
import { markSpentBalances } from './migrations/spent-balances';
import { createTabDraftTable } from './migrations/tab-drafts';
import { createTreatmentNoteTables } from './migrations/treatment-notes';
import { createVirtualCareTables } from './migrations/virtual-care';
import { createVisitBillTables } from './migrations/visit-bills';
import { createWaitlistTable } from './migrations/waitlist';
import { createDeliveryTable } from './migrations/webhook-deliveries';

type Migration = (
  db: Db,
  engine: Engine,
  sealer: Sealer,
  report: (progress: string) => void,
) => Promise<void>;

/** In order. Add to the end, and never change one that has been released. */
const migrations: Record<string, Migration> = {
  foundation: createFoundationTables,
  accounts: createAccountTables,
  bookings: createBookingTables,
  money: createMoneyTables,
  forms: createFormTables,
  desk: createDeskTables,
  virtualCare: createVirtualCareTables,
  commission: createCommissionTables,
  hostedSignIn: createHostedSignInTables,
  profiles: createProfileTables,
  doses: createDoseTables,
  privacy: tightenPrivacy,
  bills: createBillTables,
  screening: createScreeningTables,
  flaggedEvents: addFlaggedEvents,
  gatewayChecks: createGatewayCheckTables,
  quickBooking: createQuickBookingTables,
  sales: createSales,
  membershipChanges: addMembershipChanges,
  settings: createSettingsTables,
  clientRecords: createClientRecordTables,
  previews: createPreviewTable,
  firstRun: createFirstRunTables,
  imports: createImportTables,
  mergedClients: allowMergingClients,
  packages: createPackageTables,
  purchases: createPurchaseTable,
  visitBills: createVisitBillTables,
  reports: createReportTables,
  gatewayNews: addGatewayNews,
  arrivals: addArrivals,
  resources: addVisitParts,
  messages: createMessageTables,
  waitlist: createWaitlistTable,
  treatmentNotes: createTreatmentNoteTables,
  series: addSeries,
  tabDrafts: createTabDraftTable,
  spentBalances: markSpentBalances,
  searchIndex: createSearchIndex,
  sources: addSources,
  apiKeys: createApiKeyTable,
  bookingChanges: createBookingChangeTables,
  webhookDeliveries: createDeliveryTable,
  clientFingerprints: createFingerprintTable,
};

/**
 * Kysely's own migrator neither locks nor rolls back on SQLite, so processes that start together would race.
 * `only` makes the tables as an earlier version had them.
 */
export async function migrate(
  { db, transact, engine, sealer }: Database & { sealer: Sealer },
  only = Object.keys(migrations),
): Promise<void> {
  await transact({ setup: true }, async (trx) => {
    await trx.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
    const applied = (await trx.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
    if (applied.some((name) => !(name in migrations))) {
      throw new SetupError('This database was written by a newer version of wellness-widget. Upgrade it.');
    }

    for (const [name, run] of Object.entries(migrations)) {
      if (applied.includes(name) || !only.includes(name)) continue;
      await run(trx, engine, sealer, console.error);
      await trx.insertInto('migrations').values({ name }).execute();
    }
    const wasUpgraded = applied.length > 0 && applied.length < only.length;
    if (wasUpgraded && engine === 'sqlite') await sql`pragma user_version = 1`.execute(trx);
  });
  if (engine === 'sqlite' && !db.isTransaction) await tidyAfterUpgrade(db);
}

/**
 * What a migration has sealed or dropped would linger in the file's unused space. `user_version` is 1 until that
 * is cleared, so that a kill or a full disk only puts it off to the next start.
 */
async function tidyAfterUpgrade(db: Db): Promise<void> {
  const { rows } = await sql<{ userVersion: number }>`pragma user_version`.execute(db);
  if (!rows[0]?.userVersion) return;
  try {
    for (const step of ['vacuum', 'pragma wal_checkpoint(truncate)', 'pragma user_version = 0'])
      await sql.raw(step).execute(db);
  } catch (error) {
    console.error(`The upgraded database will be compacted at the next start: ${reasonOf(error)}.`);
  }
}
