import * as contract from '../../../contract/desk/action-items';
import { isDifference } from '../../../contract/desk/gateway-differences';
import { audit, auditRead } from '../../clinic/audit/audit';
import { deleteRows, insertIfNew, listRows } from '../../clinic/rows/rows';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { runJobNow } from '../../platform/jobs/worker';
import { refuse } from '../../platform/refusal';
import { formItems } from './form-items';
import { gatewayItems } from './gateway-items';
import { type JobItem, jobItems } from './job-items';
import { calendarItems, payoutItems, replyItems, supportItems } from './office-items';
import { paymentItems } from './payment-items';
import { scheduleItems } from './schedule-items';

async function itemsFor(scope: DeskScope): Promise<(contract.ActionItem & Partial<JobItem>)[]> {
  const items = [
    ...(await paymentItems(scope)),
    ...(await gatewayItems(scope)),
    ...(await scheduleItems(scope)),
    ...(await formItems(scope)),
    ...(await payoutItems(scope)),
    ...(await supportItems(scope)),
    ...(await replyItems(scope)),
    ...(await calendarItems(scope)),
    ...(await jobItems(scope)),
  ];
  const rows = await listRows(scope.db, 'dismissedItems', { businessId: scope.business.code });
  const dismissed = new Set(rows.map(({ itemId }) => itemId));
  return items.filter(({ id }) => !dismissed.has(id)).sort((a, b) => a.since - b.since);
}

export const actionItemHandlers = serving(contract, {
  async listActionItems(_, scope) {
    const items = await itemsFor(scope);
    if (items.length > 0) await auditRead(scope, 'viewedItems');
    return items;
  },

  async dismissActionItem({ itemId }, scope) {
    const item = (await itemsFor(scope)).find(({ id }) => id === itemId);
    if (!item) return {};
    // Hidden, it would hold up its client's payments for good.
    if (isDifference(item.kind)) refuse('desk.forbidden');
    await inTransaction(scope, {}, async (work) => {
      const { db } = work;
      if (item.jobId && item.canBeDropped) {
        await deleteRows(db, 'jobs', { id: item.jobId });
      } else {
        const dismissal = { businessId: scope.business.code, itemId };
        await insertIfNew(db, 'dismissedItems', dismissal);
      }
      await audit({ ...scope, ...work }, 'dismissedItem', {
        subject: itemId,
        bookingId: item.booking?.id,
        amount: item.amount,
      });
    });
    return {};
  },

  async retryJob({ itemId }, scope) {
    const item = (await jobItems(scope)).find(({ id }) => id === itemId);
    // It has gone through by itself since the list was read.
    if (!item) return { succeeded: true };
    await audit(scope, 'retriedJob', { subject: itemId });
    return { succeeded: await runJobNow(scope, item.jobId) };
  },
});
