import { sum } from '../../../domain/pricing/cents';
import type { Provider } from '../../catalog/business-file';

export function profileOf({ key, name, title, portrait, reviews }: Provider) {
  const stars = sum(reviews.map(({ rating }) => rating));
  return {
    id: key,
    name,
    title,
    portrait: portrait ?? null,
    rating: reviews.length > 0 ? Math.round((10 * stars) / reviews.length) / 10 : null,
    reviewCount: reviews.length,
  };
}
