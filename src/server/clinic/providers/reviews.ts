import type { Review } from '../../../contract/providers';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import type { Provider } from '../../../domain/catalog/business-file';
import { dayOf } from '../../../domain/time';
import type { Scope } from '../../platform/api/endpoint';
import { countOf } from '../../platform/db/count';

/** A run of a provider's reviews, newest first: clients' own, then those that the business file brings along. */
export async function reviewsOf({ db, business }: Scope, provider: Provider, from: number, count: number) {
  if (!business.features.reviews) return { reviews: [], total: 0 };
  const { code, timeZone } = business;
  const clock = wallClock(timeZone);
  // At noon, a review keeps its date for a reader in a nearby zone, and tells nothing of when its author came.
  const noonOf = (date: string) => clock.instantAt(dayOf(date), 12 * 60);

  const query = db
    .selectFrom('reviews')
    .where((eb) => eb.and({ businessId: code, providerId: provider.key, isHidden: 0 as const }));
  const written = await countOf(query);
  const rows = await query
    .select(['author', 'rating', 'text', 'writtenAt'])
    .orderBy('writtenAt', 'desc')
    .orderBy('bookingId', 'desc')
    .limit(count)
    .offset(from)
    .execute();
  const earlier = provider.reviews
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .slice(Math.max(0, from - written));

  const reviews = [...rows.map((row) => ({ ...row, date: dateAt(row.writtenAt, timeZone) })), ...earlier]
    .slice(0, count)
    .map(
      ({ author, rating, text, date }, index): Review => ({
        id: `${provider.key}-${from + index}`,
        author,
        rating,
        text,
        writtenAt: noonOf(date),
      }),
    );
  return { reviews, total: written + provider.reviews.length };
}
