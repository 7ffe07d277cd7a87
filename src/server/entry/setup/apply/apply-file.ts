import * as v from 'valibot';
import { gatewaysFor } from '../../../clinic/payments/gateways';
import { businessFile, type Catalog } from '../../../platform/catalog/business-file';
import type { CheckedFile } from '../../../platform/catalog/read-business-file';
import { type Environment, peekAtSettings, readSettings } from '../../../platform/context/settings';
import { appliedFile } from '../../../platform/db/catalogs';
import type { Vault } from '../../../platform/db/gift-codes';
import { createSealer } from '../../../platform/sealer';
import { SetupError } from '../../../platform/setup-error';
import { secretsIn } from '../../wiring/open-context';
import { checkSecrets } from '../../wiring/secrets';
import { occupantOf, withDatabase } from '../connect';
import { withContext } from '../installation';
import { requireOwnSecret } from '../secret-check';
import { bookingsAtStake } from './bookings-at-stake';
import { changesBetween } from './changes';

interface Review {
  changes: string[];
  warnings: string[];
}

const firstReview = ({ document }: CheckedFile): Review => ({
  changes: [...changesBetween({ format: document.format }, document)],
  warnings: [],
});

async function review(vault: Vault, file: CheckedFile, catalog: Catalog): Promise<Review> {
  const applied = await appliedFile(vault);
  if (!applied) return firstReview(file);
  const { harms, warnings } = await bookingsAtStake(
    vault.db,
    v.parse(businessFile, applied),
    catalog,
    Date.now(),
  );
  if (harms.length > 0) throw new SetupError([...harms, 'Nothing was changed.'].join('\n'));
  return { changes: [...changesBetween(applied, file.document)], warnings };
}

/** Puts a business file in force, whole or not at all. A dry run refuses and reports the same, and writes nothing. */
export async function applyFile(
  environment: Environment,
  file: CheckedFile,
  dryRun: boolean,
): Promise<Review> {
  const catalog = v.parse(businessFile, file.document);
  const whereabouts = peekAtSettings(environment);
  const occupant = await occupantOf(whereabouts);

  // A server that is running takes the file up at once, and would fail at checkout for want of a key.
  if (occupant !== 'demo') {
    const secretNamed = secretsIn(whereabouts);
    const gatewayOf = gatewaysFor({
      secretNamed,
      now: Date.now,
      sandbox: undefined,
      authorizeNet: undefined,
    });
    checkSecrets({ secretNamed, gatewayOf }, catalog);
  }

  let reviewed = firstReview(file);
  if (dryRun) {
    if (occupant === 'nobody') return reviewed;
    const { secret } = readSettings(environment);
    return withDatabase(whereabouts, async (database) => {
      await requireOwnSecret(database, secret);
      return review({ db: database.db, sealer: createSealer(secret) }, file, catalog);
    });
  }
  await withContext({ settings: readSettings(environment) }, ({ catalogs, sealer }) =>
    catalogs.apply(file, async (trx) => {
      reviewed = await review({ db: trx, sealer }, file, catalog);
    }),
  );
  return reviewed;
}
