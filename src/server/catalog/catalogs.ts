import * as v from 'valibot';
import type { Database, Db } from '../db/database';
import { fromJson, toJson } from '../db/json';
import { SetupError } from '../setup-error';
import { type Business, businessFile, type Catalog } from './business-file';
import type { CheckedFile } from './read-business-file';

const latestOf = (db: Db) => db.selectFrom('catalogs').orderBy('revision', 'desc').limit(1);

/** Every business file that was ever applied. The latest is in force, in every process at once. */
export function openCatalogs({ db, transact }: Database, now: () => number) {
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

  async function business(code: string): Promise<Business> {
    const found = (await current()).businesses.find((each) => each.code === code);
    if (!found) throw new Error(`The business file no longer lists "${code}".`);
    return found;
  }

  function apply(file: CheckedFile): Promise<void> {
    const document = toJson(file.document);
    return transact({ setup: true }, async (trx) => {
      const latest = await latestOf(trx).selectAll().executeTakeFirst();
      if (latest?.document === document) return;
      for (const asset of file.assets) {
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
