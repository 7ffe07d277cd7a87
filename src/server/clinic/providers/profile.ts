import type { Business, Provider } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import type { Work } from '../../platform/context/context';

type Reader = Pick<Work, 'db'> & { business: Business };

/** Reads the ratings of all these providers at once, and returns what sums up those of any of them. */
async function ratingsFor({ db, business }: Reader, providers: readonly Provider[]) {
  const isOn = business.features.reviews && providers.length > 0;
  const tallies = isOn
    ? await db
        .selectFrom('reviews')
        .select(({ fn }) => ['providerId', 'rating', fn.countAll<number>().as('count')])
        .where('businessId', '=', business.code)
        .where(
          'providerId',
          'in',
          providers.map(({ key }) => key),
        )
        .groupBy(['providerId', 'rating'])
        .execute()
    : [];
  return (some: readonly Provider[]) => {
    const given = (isOn ? some : []).flatMap(({ key, reviews }) => [
      ...reviews.map(({ rating }) => ({ rating, count: 1 })),
      ...tallies.filter(({ providerId }) => providerId === key),
    ]);
    const reviewCount = sum(given.map(({ count }) => count));
    const stars = sum(given.map(({ rating, count }) => rating * count));
    return { rating: reviewCount > 0 ? Math.round((10 * stars) / reviewCount) / 10 : null, reviewCount };
  };
}

export const ratingOf = async (reader: Reader, providers: readonly Provider[]) =>
  (await ratingsFor(reader, providers))(providers);

/** Returns what describes each of these providers. */
export async function profilesFor(reader: Reader, providers: readonly Provider[]) {
  const rate = await ratingsFor(reader, providers);
  return (provider: Provider) => {
    const { key, name, title, portrait } = provider;
    return { id: key, name, title, portrait: portrait ?? null, ...rate([provider]) };
  };
}

export const profileOf = async (reader: Reader, provider: Provider) =>
  (await profilesFor(reader, [provider]))(provider);
