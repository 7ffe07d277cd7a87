import type { Offer } from '../../../contract/affiliate-offer';
import type { Business } from '../../../domain/catalog/business-file';
import type { Affiliate } from '../../../domain/catalog/commission';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { promoProblem } from './codes';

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

/** What a promo code gives at this business, if it lists one by that name. */
export async function offerOf(
  work: Work,
  business: Business,
  code: string | undefined,
): Promise<Offer | null> {
  const promo = business.promoCodes.find((each) => each.code === code);
  if (!promo) return null;
  const problem = await promoProblem(work, business, promo);
  return {
    ...promo,
    currency: business.currency,
    services: business.services.filter(({ key }) => promo.services?.includes(key)).map(({ name }) => name),
    // Only a client can have used it already, and none was named.
    problem: problem === 'code.alreadyUsed' ? null : problem,
  };
}
