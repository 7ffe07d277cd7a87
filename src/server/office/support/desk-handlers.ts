import * as contract from '../../../contract/desk/support';
import { audit, auditRead } from '../../clinic/audit/audit';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { pageOf } from '../../platform/db/count';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { mailReply } from './notices';

const columns = [
  'id',
  'reference',
  'clientId',
  'language',
  'topic',
  'message',
  'createdAt',
  'closedAt',
] as const;

const requestsTo = ({ db, business }: DeskScope) =>
  db.selectFrom('supportRequests').where('businessId', '=', business.code);

export const deskSupportHandlers = serving(contract, {
  async listSupportRequests({ closed, page }, scope) {
    const query = requestsTo(scope)
      .select(columns)
      .where('closedAt', closed ? 'is not' : 'is', null);
    const { rows, ...paging } = await pageOf(query.orderBy('id', closed ? 'desc' : 'asc'), page);
    await auditRead(scope, 'viewedSupport');
    const requests = rows.map((row) => {
      const { file, ...message } = scope.sealer.open(row.message);
      return { ...row, ...message, topic: fromJson(row.topic), fileName: file?.fileName ?? null };
    });
    return { requests, ...paging };
  },

  async getSupportAttachment({ id }, scope) {
    const row = await requestsTo(scope).selectAll().where('id', '=', id).executeTakeFirst();
    const file = row && scope.sealer.open(row.message).file;
    if (!file || !row.attachment) refuse('request.notFound');
    await auditRead(scope, 'viewedSupport', { subject: row.reference });
    return { ...file, base64: scope.sealer.openBytes(Buffer.from(row.attachment)).toString('base64') };
  },

  async closeSupportRequest({ id, reply }, scope) {
    const { sealer, business } = scope;
    const row =
      (await requestsTo(scope).select(columns).where('id', '=', id).executeTakeFirst()) ??
      refuse('request.notFound');
    const message = sealer.seal({ ...sealer.open(row.message), reply });

    return inTransaction(scope, {}, async (work) => {
      const closed = await work.db
        .updateTable('supportRequests')
        .set({ message, closedAt: work.now() })
        .where('id', '=', id)
        .where('closedAt', 'is', null)
        .returning('id')
        .executeTakeFirst();
      if (!closed) refuse('support.closed');
      if (reply) await mailReply(work, business, { ...row, message });
      await audit({ ...scope, ...work }, 'closedSupport', { clientId: row.clientId, subject: row.reference });
      return {};
    });
  },

  async listDeskReviews({ page }, scope) {
    const query = scope.db
      .selectFrom('reviews')
      .where('reviews.businessId', '=', scope.business.code)
      .innerJoin('bookings', 'bookings.id', 'reviews.bookingId')
      .selectAll('reviews')
      .select(['reference', 'visit'])
      .orderBy('writtenAt', 'desc')
      .orderBy('bookingId', 'desc');
    const { rows, ...paging } = await pageOf(query, page);
    await auditRead(scope, 'viewedSupport');
    const reviews = rows.map((row) => ({
      ...row,
      providerName: fromJson(row.visit).providerName,
      isHidden: row.isHidden === 1,
    }));
    return { reviews, ...paging };
  },

  hideReview: ({ bookingId, isHidden }, scope) =>
    inTransaction(scope, {}, async (work) => {
      const changed = await work.db
        .updateTable('reviews')
        .set({ isHidden: isHidden ? 1 : 0 })
        .where((eb) => eb.and({ bookingId, businessId: scope.business.code }))
        .returning('bookingId')
        .executeTakeFirst();
      if (!changed) refuse('request.notFound');
      await audit({ ...scope, ...work }, isHidden ? 'hidReview' : 'showedReview', { bookingId });
      return {};
    }),
});
