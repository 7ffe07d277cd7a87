import type { Business } from '../../../domain/catalog/business-file';
import { insertRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import { addGiftCode, giftCodeIds } from '../../platform/db/gift-codes';

export interface CarriedCard {
  code: string;
  value: number;
  until: string | null;
  note: string;
}

/** Tells whether a code is free, a gift card of this business's already, or in use as something else. */
export async function codeStandings(work: Work, business: Business) {
  const ids = await giftCodeIds(work);
  const cards = await work.db.selectFrom('giftCards').select(['id', 'businessId']).execute();
  const owners = new Map(cards.map(({ id, businessId }) => [id, businessId]));
  for (const { code } of business.giftCards) owners.set(code, business.code);
  function standingOf(code: string): 'free' | 'ours' | 'taken' {
    const owner = owners.get(ids.get(code) ?? '');
    if (owner) return owner === business.code ? 'ours' : 'taken';
    return business.promoCodes.some((promo) => promo.code === code) ? 'taken' : 'free';
  }
  return { ids, standingOf };
}

/** Issues cards that another system sold, under their own codes, and counts those that were new. Hold the `setup` lock. */
export async function carryOver(
  work: Work,
  business: Business,
  staffId: string | null,
  cards: CarriedCard[],
): Promise<number> {
  const { ids, standingOf } = await codeStandings(work, business);
  const fresh = cards.filter(({ code }) => standingOf(code) === 'free');
  for (const { code, value, until, note } of fresh) {
    const id = ids.get(code) ?? (await addGiftCode(work, code));
    await insertRows(work.db, 'giftCards', {
      id,
      value,
      until,
      note,
      staffId,
      businessId: business.code,
      requestKey: `imported ${id}`,
      createdAt: work.now(),
      voidedAt: null,
    });
  }
  return fresh.length;
}
