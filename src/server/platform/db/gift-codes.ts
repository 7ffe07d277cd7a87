import type { BusinessFile } from '../../../domain/catalog/business-file';
import { newId, spokenCode } from '../ids';
import type { Sealer } from '../sealer';
import type { Db } from './database';

// A gift card's code is money, so it is stored once, sealed. Everything else knows the card by the code's id,
// which spends nothing.

export type Vault = { db: Db; sealer: Sealer };

/** Narrows down the rows to open. Of a short code, four characters would give too much away. */
const endingOf = (code: string) => (code.length >= 16 ? code.slice(-4) : '');

export async function findGiftCodeId({ db, sealer }: Vault, code: string): Promise<string | undefined> {
  const rows = await db.selectFrom('giftCodes').selectAll().where('ending', '=', endingOf(code)).execute();
  return rows.find((row) => sealer.open(row.code) === code)?.id;
}

/** Returns the code's id, which is the same each time. It is in capitals, as a business file's codes are. */
export async function storeGiftCode(vault: Vault, code: string): Promise<string> {
  return (await findGiftCodeId(vault, code)) ?? addGiftCode(vault, code);
}

/** Every code's id, by the code. Finding many one by one would open them all each time. */
export async function giftCodeIds({ db, sealer }: Vault): Promise<Map<string, string>> {
  const rows = await db.selectFrom('giftCodes').selectAll().execute();
  return new Map(rows.map(({ id, code }) => [sealer.open(code), id]));
}

/** For a code that is known to be new. */
export async function addGiftCode(vault: Vault, code: string): Promise<string> {
  const row = { id: newId().toUpperCase(), ending: endingOf(code), code: vault.sealer.seal(code) };
  await vault.db.insertInto('giftCodes').values(row).execute();
  return row.id;
}

/** The card keeps its id, and so its balance, and the old code stops working. */
export async function changeGiftCode({ db, sealer }: Vault, id: string, code: string): Promise<void> {
  await db
    .updateTable('giftCodes')
    .set({ ending: endingOf(code), code: sealer.seal(code) })
    .where('id', '=', id)
    .execute();
}

export const newGiftCode = (): string => ['GIFT', ...[4, 4, 4].map(spokenCode)].join('-');

async function replaceCodes(file: BusinessFile, replace: (code: string) => Promise<string>) {
  const copy = structuredClone(file);
  for (const card of copy.businesses.flatMap(({ giftCards = [] }) => giftCards)) {
    card.code = await replace(card.code);
  }
  return copy;
}

/** A business file as it is stored, with an id in place of each gift card's code. */
export const hideGiftCodes = (vault: Vault, file: BusinessFile): Promise<BusinessFile> =>
  replaceCodes(file, (code) => storeGiftCode(vault, code.toUpperCase()));

export async function giftCodeWithId({ db, sealer }: Vault, id: string): Promise<string> {
  const row = await db.selectFrom('giftCodes').select('code').where('id', '=', id).executeTakeFirstOrThrow();
  return sealer.open(row.code);
}

export const revealGiftCodes = (vault: Vault, file: BusinessFile): Promise<BusinessFile> =>
  replaceCodes(file, (id) => giftCodeWithId(vault, id));
