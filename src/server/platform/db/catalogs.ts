import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import {
  type Business,
  type BusinessFile,
  businessFile,
  type Catalog,
} from '../../../domain/catalog/business-file';
import { changesBetween, pathOfChange } from '../../../domain/catalog/changes';
import { resized } from '../catalog/pictures';
import type { CheckedFile } from '../catalog/read-business-file';
import { fromJson, toJson } from '../json';
import type { Sealer } from '../sealer';
import { storeAsset } from './assets';
import type { Database, Db, Locks } from './database';
import { hideGiftCodes, revealGiftCodes, type Vault } from './gift-codes';
import type { Tables } from './tables';

const latestOf = (db: Db) => db.selectFrom('catalogs').orderBy('revision', 'desc').limit(1);

/** A revision as it was written: by default, the one in force. */
export async function readRevision(vault: Vault, revision?: number) {
  const rows = latestOf(vault.db).select(['revision', 'document']);
  const row = await (revision === undefined
    ? rows
    : rows.where('revision', '=', revision)
  ).executeTakeFirst();
  return row && { revision: row.revision, document: await revealGiftCodes(vault, fromJson(row.document)) };
}

export const appliedFile = async (vault: Vault): Promise<BusinessFile | undefined> =>
  (await readRevision(vault))?.document;

/** On each business in force. A symbol goes along with a copy, and is never stored or sent. */
const REVISION = Symbol('revision');

/** With the providers locked, no visit is booked between the look at what is booked and the save. */
export const locksToRevise = ({ businesses }: Catalog): Locks => ({
  setup: true,
  providers: [...new Set(businesses.flatMap(({ providers }) => providers.map(({ key }) => key)))],
});

/** Fails a booking that waited for its provider's lock while other settings were saved. Sent again, it meets those. */
export async function requireInForce(db: Db, business: Business): Promise<void> {
  if (!(REVISION in business)) return;
  const latest = await latestOf(db).select('revision').executeTakeFirst();
  if (latest?.revision !== business[REVISION]) throw new Error('The settings changed during a booking.');
}

/** Puts settings in force, unless they are already, and gives the revision. Hold `locksToRevise`. */
export async function addRevision(
  vault: Vault,
  file: BusinessFile,
  by: Pick<Tables['catalogs'], 'staffId' | 'isFromFile' | 'appliedAt'>,
): Promise<number> {
  const { revision = 0, document: before = { format: file.format } } = (await readRevision(vault)) ?? {};
  const document = await hideGiftCodes(vault, file);
  const paths = [...changesBetween(before, await revealGiftCodes(vault, document))].map(pathOfChange);
  if (paths.length === 0) return revision;
  await vault.db
    .insertInto('catalogs')
    .values({ ...by, revision: revision + 1, document: toJson(document), paths: vault.sealer.seal(paths) })
    .execute();
  return revision + 1;
}

/** Every revision of the settings, from the desk or from a file. The latest is in force, in every process at once. */
export function openCatalogs({ db, transact }: Database, sealer: Sealer, now: () => number) {
  let cached: { revision: number; catalog: Catalog } | undefined;
  const secrets = new Map<string, string>();
  const gateways = new Map<string, Business['payments']['gateway'][]>();
  let readUpTo = 0;

  async function current(): Promise<Catalog> {
    const latest = await latestOf(db).select('revision').executeTakeFirst();
    // Until the first admin adds one, a server has no business.
    if (!latest) return { format: 1, businesses: [], affiliates: [] };
    if (cached?.revision !== latest.revision) {
      const { revision, document } = await latestOf(db).selectAll().executeTakeFirstOrThrow();
      for (const { name, value } of await db.selectFrom('secrets').selectAll().execute())
        secrets.set(name, sealer.open(value));
      cached = { revision, catalog: v.parse(businessFile, fromJson(document)) };
      for (const each of cached.catalog.businesses) Object.assign(each, { [REVISION]: revision });
    }
    return cached.catalog;
  }

  /** The same, as a transaction sees it. That may yet be rolled back, so nothing is remembered. */
  async function seenBy(trx: Db): Promise<Catalog> {
    const { revision } = await latestOf(trx).select('revision').executeTakeFirstOrThrow();
    if (cached?.revision === revision) return cached.catalog;
    const { document } = await latestOf(trx).select('document').executeTakeFirstOrThrow();
    return v.parse(businessFile, fromJson(document));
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

  /** Each gateway that a business has had, the latest first. */
  async function gatewaysOf(code: string): Promise<Business['payments']['gateway'][]> {
    await current();
    const newest = cached?.revision ?? 0;
    for (let revision = readUpTo + 1; revision <= newest; revision++) {
      const row = await latestOf(db).select('document').where('revision', '=', revision).executeTakeFirst();
      // Another request may have read it meanwhile.
      if (revision <= readUpTo) continue;
      readUpTo = revision;
      for (const { code, payments: written } of row ? fromJson(row.document).businesses : []) {
        const gateway = written?.gateway;
        const others = (gateways.get(code) ?? []).filter((each) => !isDeepStrictEqual(each, gateway));
        if (gateway) gateways.set(code, [gateway, ...others]);
      }
    }
    return gateways.get(code) ?? [];
  }

  /** `approve` runs first, in the same transaction, and throws to leave all as it is. */
  async function apply(file: CheckedFile, approve?: (trx: Db) => Promise<void>): Promise<void> {
    const known = new Set((await db.selectFrom('assets').select('hash').execute()).map(({ hash }) => hash));
    const pictures: Tables['assets'][] = [];
    for (const picture of new Map(file.assets.map((each) => [each.hash, each])).values()) {
      if (!known.has(picture.hash)) pictures.push(await resized(picture));
    }
    return transact(locksToRevise(await current()), async (trx) => {
      await approve?.(trx);
      for (const asset of pictures) await storeAsset(trx, asset);
      await addRevision({ db: trx, sealer }, file.document, {
        staffId: null,
        isFromFile: 1,
        appliedAt: now(),
      });
    });
  }

  return { current, seenBy, business, gatewaysOf, apply, storedSecret: (name: string) => secrets.get(name) };
}

export type Catalogs = ReturnType<typeof openCatalogs>;
