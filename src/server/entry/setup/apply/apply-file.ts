import * as v from 'valibot';
import { businessFile, type Catalog } from '../../../../domain/catalog/business-file';
import type { Change } from '../../../../domain/catalog/changes';
import { changesBetween, isSame, overlaps, pathOfChange } from '../../../../domain/catalog/changes';
import type { Affected, Finding } from '../../../../domain/findings';
import { formatTime } from '../../../../domain/format-time';
import { gatewaysFor } from '../../../clinic/payments/gateways';
import { bookingsAtStake } from '../../../office/settings/bookings-at-stake';
import { checkSecrets, type Keys } from '../../../office/settings/secrets';
import { missingParts } from '../../../office/settings/stored-parts';
import { inFileWords } from '../../../platform/catalog/file-wording';
import type { CheckedFile } from '../../../platform/catalog/read-business-file';
import { refusalOf } from '../../../platform/catalog/read-business-file';
import type { Context, Work } from '../../../platform/context/context';
import { type Environment, peekAtSettings, readSettings } from '../../../platform/context/settings';
import { appliedFile, openCatalogs, readRevision } from '../../../platform/db/catalogs';
import type { Vault } from '../../../platform/db/gift-codes';
import { migrate } from '../../../platform/db/migrate';
import { counted, someOf } from '../../../platform/phrases';
import { createSealer } from '../../../platform/sealer';
import { SetupError } from '../../../platform/setup-error';
import { secretsIn } from '../../wiring/open-context';
import { wiring } from '../../wiring/wiring';
import { occupantOf, withDatabase } from '../connect';
import { withContext } from '../installation';
import { requireOwnSecret } from '../secret-check';
import { describeChanges } from './change-lines';

interface Review {
  changes: { lines: string[]; count: number };
  warnings: string[];
}

export interface ApplyOptions {
  dryRun?: boolean;
  /** Undoes changes that were made at the desk, where the file lacks them. */
  overwrite?: boolean;
}

const firstReview = ({ document }: CheckedFile): Review => ({
  changes: describeChanges(changesBetween({ format: document.format }, document)),
  warnings: [],
});

const named = ({ reference, start, timeZone }: Affected) =>
  start === null ? reference : `${reference} (${formatTime(start, timeZone, 'en', 'moment')})`;

function describeStake(stake: Finding): string {
  const { code, path, values, affected = [] } = stake;
  if (code === 'dropsResults' || code === 'formerGateway') return `${path[1]}: ${inFileWords(stake)}`;
  const total = Number(values.total);
  const which = someOf(affected, named, total);
  // A deployment's log is no place for names.
  if (code === 'dropsPackagedService')
    return `${path[1]} has ${counted(total, 'client')} with package uses left. ${inFileWords(stake)}`;
  if (code === 'owesCommission')
    return `${path[1]} owes commission to ${counted(total, 'payee')}. ${inFileWords(stake)}`;
  if (code === 'stranded')
    return `${path[1]} keeps ${counted(total, 'booking')} that the new hours, holidays or licenses leave out: ${which}.`;
  return code === 'billsMembers'
    ? `${path[1]} has ${counted(total, 'membership')} billed through its gateway. ${inFileWords(stake)}`
    : `${path[1]} has ${counted(total, `open ${affected[0]?.kind}`)}: ${which}. ${inFileWords(stake)}`;
}

/** Refuses a file that would undo what was saved at the desk since its revision, and still stands. */
async function refuseStale({ db, sealer }: Vault, file: CheckedFile, changes: Change[]): Promise<void> {
  const later = await db
    .selectFrom('catalogs')
    .select(['isFromFile', 'paths'])
    .where('revision', '>', file.revision)
    .orderBy('revision')
    .execute();
  let standing: string[][] = [];
  for (const { isFromFile, paths: sealed } of later) {
    const paths = sealed ? sealer.open(sealed) : [];
    // A file's change inside something that the desk added leaves the rest of it the desk's.
    const isReplaced = (path: string[]) =>
      paths.some((each) => each.length <= path.length && overlaps(each, path));
    standing = isFromFile ? standing.filter((path) => !isReplaced(path)) : [...standing, ...paths];
  }
  const undone = changes.filter((change) => standing.some((path) => overlaps(path, pathOfChange(change))));
  if (undone.length === 0) return;
  throw new SetupError(
    [
      'This file would undo changes that were made at the desk:',
      ...describeChanges(undone).lines,
      'Nothing was changed. Start again from `wellness export business`, or apply it with --overwrite.',
    ].join('\n'),
  );
}

async function review(
  vault: Work & Keys,
  file: CheckedFile,
  catalog: Catalog,
  overwrite: boolean,
): Promise<Review> {
  const missing = await missingParts(vault.db, file.document, file.assets);
  if (missing.length > 0) throw refusalOf(missing);
  const applied = await appliedFile(vault);
  if (!applied) return firstReview(file);
  const changes = [...changesBetween(applied, file.document)];
  if (!overwrite) await refuseStale(vault, file, changes);
  const { harms, warnings } = await bookingsAtStake(vault, v.parse(businessFile, applied), catalog);
  if (harms.length > 0)
    throw new SetupError([...harms.map(describeStake), 'Nothing was changed.'].join('\n'));
  return { changes: describeChanges(changes), warnings: warnings.map(describeStake) };
}

/** Puts a business file in force, whole or not at all. A dry run refuses and reports the same, and writes nothing. */
export async function applyFile(
  environment: Environment,
  file: CheckedFile,
  { dryRun, overwrite = false }: ApplyOptions,
): Promise<Review> {
  const catalog = v.parse(businessFile, file.document);
  const whereabouts = peekAtSettings(environment);
  const occupant = await occupantOf(whereabouts);
  const secretNamed = secretsIn(whereabouts);

  // A server that is running takes the file up at once, and would fail at checkout for want of a key.
  if (occupant !== 'demo') {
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
      const sealer = createSealer(secret);
      const catalogs = openCatalogs(database, sealer, Date.now);
      // A database of an earlier version is upgraded only for as long as the look takes.
      const db = await database.db.startTransaction().execute();
      try {
        await migrate({ ...database, db, sealer, transact: (_, work) => work(db) });
        return await review(
          { db, sealer, secretNamed, wiring, catalogs, now: Date.now, publicUrl: '' },
          file,
          catalog,
          overwrite,
        );
      } finally {
        await db.rollback().execute();
      }
    });
  }
  await withContext({ settings: readSettings(environment) }, (context) =>
    context.catalogs.apply(file, async (db) => {
      reviewed = await review({ ...context, db }, file, catalog, overwrite);
    }),
  );
  return reviewed;
}

/** For a server that is started with a file. One that is as it was last time leaves the desk's changes alone. */
export async function applyAtStart({ db, sealer, catalogs }: Context, file: CheckedFile): Promise<void> {
  const fromFiles = db.selectFrom('catalogs').select('revision').where('isFromFile', '=', 1);
  const last = await fromFiles.orderBy('revision', 'desc').limit(1).executeTakeFirst();
  if (last && isSame((await readRevision({ db, sealer }, last.revision))?.document, file.document)) return;
  await catalogs.apply(file, async (trx) => {
    const vault = { db: trx, sealer };
    await refuseStale(vault, file, [...changesBetween(await appliedFile(vault), file.document)]);
  });
}
