import * as v from 'valibot';
import { type Business, type BusinessFile, businessFile, type Catalog } from '../catalog/business-file';
import { resized } from '../catalog/pictures';
import type { CheckedFile } from '../catalog/read-business-file';
import { fromJson, toJson } from '../json';
import type { Sealer } from '../sealer';
import { SetupError } from '../setup-error';
import type { Database, Db } from './database';
import { hideGiftCodes, revealGiftCodes, type Vault } from './gift-codes';
import type { Tables } from './tables';

const latestOf = (db: Db) => db.selectFrom('catalogs').orderBy('revision', 'desc').limit(1);

/** The business file in force, as it was written. */
export async function appliedFile(vault: Vault): Promise<BusinessFile | undefined> {
  const latest = await latestOf(vault.db).select('document').executeTakeFirst();
  return latest && revealGiftCodes(vault, fromJson(latest.document));
}

/** Every business file that was ever applied. The latest is in force, in every process at once. */
export function openCatalogs({ db, transact }: Database, sealer: Sealer, now: () => number) {
  let cached: { revision: number; catalog: Catalog } | undefined;

  async function current(): Promise<Catalog> {
    const latest = await latestOf(db).select('revision').executeTakeFirst();
    if (!latest) throw new SetupError('No business file has been applied to this database.');
    if (cached?.revision !== latest.revision) {
      const { revision, document } = await latestOf(db).selectAll().executeTakeFirstOrThrow();
      cached = { revision, catalog: v.parse(businessFile, fromJson(document)) };
    }
    return cached.catalog;
  }

  /** One that the file no longer lists comes as it last stood, so that its past visits can still be refunded. */
  async function business(code: string): Promise<Business> {
    const find = ({ businesses }: Catalog) => businesses.find((each) => each.code === code);
    let found = find(await current());
    for (let before = cached?.revision ?? 0; !found; ) {
      const older = await latestOf(db).where('revision', '<', before).selectAll().executeTakeFirst();
      if (!older) throw new Error(`No business file has listed "${code}".`);
      found = find(v.parse(businessFile, fromJson(older.document)));
      before = older.revision;
    }
    return found;
  }

  /** `approve` runs first, in the same transaction, and throws to leave all as it is. */
  async function apply(file: CheckedFile, approve?: (trx: Db) => Promise<void>): Promise<void> {
    const known = new Set((await db.selectFrom('assets').select('hash').execute()).map(({ hash }) => hash));
    const pictures: Tables['assets'][] = [];
    for (const picture of new Map(file.assets.map((each) => [each.hash, each])).values()) {
      if (!known.has(picture.hash)) pictures.push(await resized(picture));
    }
    return transact({ setup: true }, async (trx) => {
      await approve?.(trx);
      const document = toJson(await hideGiftCodes({ db: trx, sealer }, file.document));
      const latest = await latestOf(trx).selectAll().executeTakeFirst();
      if (latest?.document === document) return;
      for (const asset of pictures) {
        await trx
          .insertInto('assets')
          .values(asset)
          .onConflict((clash) => clash.doNothing())
          .execute();
      }
      const revision = (latest?.revision ?? 0) + 1;
      await trx.insertInto('catalogs').values({ revision, document, appliedAt: now() }).execute();
    });
  }

  return { current, business, apply };
}

export type Catalogs = ReturnType<typeof openCatalogs>;
