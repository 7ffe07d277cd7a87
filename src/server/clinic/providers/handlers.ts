import * as contract from '../../../contract/providers';
import { REVIEWS_PER_PAGE } from '../../../contract/providers';
import { dateAt } from '../../../domain/availability/wall-clock';
import { serving } from '../../platform/api/endpoint';
import { providersOf, type Storefront } from '../../platform/catalog/widget-codes';
import { refuse } from '../../platform/refusal';
import { profileOf } from './profile';
import { reviewsOf } from './reviews';

const providerNamed = (storefront: Storefront, id: string) =>
  providersOf(storefront).find(({ key }) => key === id) ?? refuse('request.notFound');

export const providerHandlers = serving(contract, {
  async getProvider({ id }, scope) {
    const provider = providerNamed(scope, id);
    const today = dateAt(scope.now(), scope.business.timeZone);
    const valid = provider.licenses.filter(({ expires }) => !expires || expires >= today);
    return {
      ...(await profileOf(scope, provider)),
      bio: provider.bio,
      licensedIn: [...new Set(valid.map(({ state }) => state))],
      reviews: (await reviewsOf(scope, provider, 0, 3)).reviews,
    };
  },

  listReviews: ({ providerId, page }, scope) =>
    reviewsOf(scope, providerNamed(scope, providerId), (page - 1) * REVIEWS_PER_PAGE, REVIEWS_PER_PAGE),
});
