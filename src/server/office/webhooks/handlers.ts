import * as contract from '../../../contract/desk/deliveries';
import { MINUTE } from '../../../domain/time';
import { audit } from '../../clinic/audit/audit';
import { deleteRows, findRow } from '../../clinic/rows/rows';
import { serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { pageOf } from '../../platform/db/count';
import { enqueue, NEVER } from '../../platform/jobs/queue';
import { runJobNow } from '../../platform/jobs/worker';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { forgetOldDeliveries, readBody } from './deliveries';

const PAGE_SIZE = 10;

export const deliveryHandlers = serving(contract, {
  async listDeliveries({ url, page }, scope) {
    const { db, sealer, business } = scope;
    await forgetOldDeliveries(scope);
    const query = db
      .selectFrom('webhookDeliveries')
      .where('webhookDeliveries.businessId', '=', business.code)
      .where('endpoint', '=', digestOf(url))
      .leftJoin('jobs', 'jobs.id', 'webhookDeliveries.id')
      .selectAll('webhookDeliveries')
      .select('runAt')
      .orderBy('webhookDeliveries.id', 'desc');
    const { rows, ...paging } = await pageOf(query, page, PAGE_SIZE);
    const deliveries = rows.map(({ id, body, outcome, status, tries, triedAt, runAt }) => {
      const { type, timestamp, data } = readBody(sealer.open(body));
      // The rest of an order is a prescription, which an admin may not read.
      const { bookingId, consultationId, programId } = data;
      const about = { type, createdAt: Date.parse(timestamp), bookingId, consultationId, programId };
      return { id, ...about, outcome, status, tries, triedAt, nextTryAt: runAt === NEVER ? null : runAt };
    });
    return { deliveries, ...paging };
  },

  async sendAgain({ deliveryId: id }, scope) {
    const { db, sealer, business } = scope;
    const businessId = business.code;
    const delivery =
      (await findRow(db, 'webhookDeliveries', { id, businessId })) ?? refuse('request.notFound');
    const { url } =
      business.webhooks.find((each) => digestOf(each.url) === delivery.endpoint) ??
      refuse('request.notFound');
    const payload = { id, businessId, url, body: sealer.open(delivery.body), isAskedFor: true };
    await inTransaction(scope, {}, async (work) => {
      await deleteRows(work.db, 'jobs', { id });
      // Not yet due, or the worker might take it first, and this call could not say how it went.
      await enqueue(work, { kind: 'sendWebhook', businessId, payload }, work.now() + MINUTE, id);
      await audit({ ...scope, ...work }, 'resentWebhook', { subject: id });
    });
    return { isDelivered: await runJobNow(scope, id) };
  },
});
