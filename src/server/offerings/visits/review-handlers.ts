import * as contract from '../../../contract/reviews';
import { deleteRows, findRow } from '../../clinic/rows/rows';
import { type ClientScope, requireFeature, serving } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';
import { ownBooking } from './records';

/** The desk's last word on a visit's review outlives it, or removing it and writing it again would show it. */
async function wasHidden({ db, business }: ClientScope, bookingId: string, since: number): Promise<boolean> {
  const last = await db
    .selectFrom('auditLog')
    .select('action')
    .where((eb) => eb.and({ businessId: business.code, bookingId }))
    .where('at', '>=', since)
    .where('action', 'in', ['hidReview', 'showedReview'])
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return last?.action === 'hidReview';
}

export const reviewHandlers = serving(contract, {
  async getOwnReview({ id }, scope) {
    await ownBooking(scope, id);
    const row = await findRow(scope.db, 'reviews', { bookingId: id });
    return row ? { ...row, showsName: row.author !== '' } : null;
  },

  async saveReview({ bookingId, rating, text, showsName }, scope) {
    requireFeature(scope.business, 'reviews');
    const { status, businessId, providerId, createdAt } = await ownBooking(scope, bookingId);
    if (status !== 'completed') refuse('review.notCompleted');
    const { firstName, lastName } = scope.client;
    const review = { rating, text, author: showsName ? `${firstName} ${[...lastName][0]}.` : '' };
    const isHidden = (await wasHidden(scope, bookingId, createdAt)) ? 1 : 0;
    await scope.db
      .insertInto('reviews')
      .values({ ...review, bookingId, businessId, providerId, writtenAt: scope.now(), isHidden })
      .onConflict((clash) => clash.column('bookingId').doUpdateSet(review))
      .execute();
    return {};
  },

  async removeReview({ bookingId }, scope) {
    await ownBooking(scope, bookingId);
    await deleteRows(scope.db, 'reviews', { bookingId });
    return {};
  },
});
