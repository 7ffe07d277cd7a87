import { useShopText } from '../../blocks/shop/text';
import type { Plan } from '../../contract/benefits';
import type { PackageOffer } from '../../contract/shop-shapes';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';

/** What an offer gives, a line each. */
export function useIncludes() {
  const t = useShopText();
  const format = useFormat();
  const menu = useWidget().services;
  return {
    ofPackage: ({ services, validDays }: PackageOffer) => [
      ...services.map(({ count, name }) => `${count} × ${format.text(name)}`),
      validDays ? t('packages.valid', { count: validDays }) : t('packages.neverEnds'),
    ],
    ofPlan: ({ credits, services }: Plan) => [
      ...(credits
        ? [t('plans.credits', { count: credits.count, value: format.money(credits.value, 'tag') })]
        : []),
      ...services.flatMap(({ id, count }) =>
        menu.filter((each) => each.id === id).map(({ name }) => `${count} × ${format.text(name)}`),
      ),
      t('plans.cancel'),
    ],
  };
}
