import type { Offer } from '../../../contract/affiliate-offer';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import type { Affiliate } from '../../../domain/catalog/commission';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { usedOf } from './redemptions';

/** Whose link the client followed or, failing that, whose own promo code they used. Nobody refers themselves. */
export function affiliateToCredit(
  { catalog: { affiliates }, client }: ClientScope,
  linked: string | undefined,
  promo: string | undefined,
): Affiliate | undefined {
  const owners = affiliates.filter(({ promoCode }) => promo && promoCode === promo);
  const affiliate =
    affiliates.find(({ key }) => key === linked) ?? (owners.length === 1 ? owners[0] : undefined);
  return affiliate?.email === client.email ? undefined : affiliate;
}

async function problemWith(
  work: Work,
  business: Business,
  { code, from, until, limit }: Business['promoCodes'][number],
): Promise<Offer['problem']> {
  const today = dateAt(work.now(), business.timeZone);
  if (from && today < from) return 'code.notStarted';
  if (until && today > until) return 'code.expired';
  const uses = { businessId: business.code, kind: 'promo', source: code } as const;
  return limit && (await usedOf(work, uses)) >= limit ? 'code.usedUp' : null;
}

/** What a promo code gives at this business, if it lists one by that name. */
export async function offerOf(
  work: Work,
  business: Business,
  code: string | undefined,
): Promise<Offer | null> {
  const promo = business.promoCodes.find((each) => each.code === code);
  if (!promo) return null;
  return {
    ...promo,
    currency: business.currency,
    services: business.services.filter(({ key }) => promo.services?.includes(key)).map(({ name }) => name),
    problem: await problemWith(work, business, promo),
  };
}
