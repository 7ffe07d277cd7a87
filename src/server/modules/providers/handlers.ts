import type * as contract from '../../../contract/providers';
import { REVIEWS_PER_PAGE } from '../../../contract/providers';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { dayOf } from '../../../domain/time';
import type { Business, Provider } from '../../catalog/business-file';
import { providersOf, type Storefront } from '../../catalog/widget-codes';
import type { Handlers } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { profileOf } from './profile';

const providerNamed = (storefront: Storefront, id: string) =>
  providersOf(storefront).find(({ key }) => key === id) ?? refuse('request.notFound');

function reviewsOf(provider: Provider, { timeZone }: Business): contract.Review[] {
  const clock = wallClock(timeZone);
  // At noon, a review keeps its date for a reader in a nearby zone.
  return provider.reviews
    .map(({ date, ...review }, index) => ({
      ...review,
      id: `${provider.key}-${index}`,
      writtenAt: clock.instantAt(dayOf(date), 12 * 60),
    }))
    .sort((a, b) => b.writtenAt - a.writtenAt);
}

export const providerHandlers: Handlers<typeof contract> = {
  getProvider({ id }, scope) {
    const provider = providerNamed(scope, id);
    const today = dateAt(scope.now(), scope.business.timeZone);
    const valid = provider.licenses.filter(({ expires }) => !expires || expires >= today);
    return {
      ...profileOf(provider),
      bio: provider.bio,
      licensedIn: [...new Set(valid.map(({ state }) => state))],
      reviews: reviewsOf(provider, scope.business).slice(0, 3),
    };
  },

  listReviews({ providerId, page }, scope) {
    const reviews = reviewsOf(providerNamed(scope, providerId), scope.business);
    return {
      reviews: reviews.slice((page - 1) * REVIEWS_PER_PAGE, page * REVIEWS_PER_PAGE),
      total: reviews.length,
    };
  },
};
