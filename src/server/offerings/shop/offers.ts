import type { Shop } from '../../../contract/shop';
import type { PackageOffer } from '../../../contract/shop-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { taxPercentAt } from '../../../domain/pricing/tax';
import { LEAST_GIFT, sharesOfPackage } from '../../../domain/shop';

type Listed = Business['packages'][number];

/** A package is sold at no place in particular, so it is taxed as at the first. */
const taxPercentOf = (business: Business) => taxPercentAt(business, business.facilities[0]);

export function sharesOf(business: Business, { price, services }: Listed) {
  const included = services.map(({ service: id, count }) => {
    const service = business.services.find(({ key }) => key === id);
    const unitPrice = service?.price ?? service?.callOutPrice ?? 0;
    return {
      id,
      count,
      unitPrice,
      name: service?.name ?? id,
      taxable: service?.taxable ?? false,
      photo: service?.photo,
    };
  });
  return sharesOfPackage(price, included, taxPercentOf(business));
}

export function packageOfferOf(business: Business, listed: Listed): PackageOffer {
  const services = sharesOf(business, listed);
  return {
    ...listed,
    id: listed.key,
    services,
    tax: sum(services.map(({ tax }) => tax)),
    worth: sum(services.map(({ count, unitPrice }) => count * unitPrice)),
    validDays: listed.validDays ?? null,
    photo: services.find(({ photo }) => photo)?.photo ?? null,
  };
}

export const listedPackages = ({ packages }: Business) => packages.filter(({ hidden }) => !hidden);

export function giftCardOfferOf({ giftCardSales, payments }: Business): Shop['giftCards'] {
  if (!giftCardSales || !payments.gateway) return null;
  const amounts = [...new Set(giftCardSales.amounts)];
  return { amounts, least: LEAST_GIFT, most: Math.max(giftCardSales.largest, ...amounts) };
}

export const hasShop = (business: Business): boolean =>
  listedPackages(business).length > 0 || giftCardOfferOf(business) !== null;
