import * as v from 'valibot';
import { businessFile, type Catalog } from '../../catalog/business-file';
import { appliedFile } from '../../catalog/catalogs';
import type { Vault } from '../../catalog/gift-codes';
import type { CheckedFile } from '../../catalog/read-business-file';
import { checkSecrets } from '../../catalog/secrets';
import { gatewaysFor } from '../../modules/payments/gateways';
import { secretsIn } from '../../open-context';
import { createSealer } from '../../sealer';
import { type Environment, peekAtSettings, readSettings } from '../../settings';
import { SetupError } from '../../setup-error';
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
