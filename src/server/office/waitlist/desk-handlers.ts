import * as contract from '../../../contract/desk/waitlist';
import { audit, auditRead } from '../../clinic/audit/audit';
import { locksFor } from '../../clinic/calendar/visit-plan';
import { clientAtDesk } from '../../clinic/clients/client-lists';
import { clientWithId, fullName, requireGoodStanding } from '../../clinic/clients/clients';
import { type DeskScope, requireFeature, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { entriesOf, findEntry, holdOf, removeEntry, waitingAt } from './entries';
import { isDaytimeFor, makeOffer } from './offer';
import { planOfEntry, timesToOffer } from './times';
import { viewOfEntry } from './views';

const entryAtDesk = async (scope: DeskScope, id: string) =>
  (await findEntry(scope, scope.business, id)) ?? refuse('waitlist.gone');

export const deskWaitlistHandlers = serving(contract, {
  async listWaitlist(_, scope) {
    const { business } = scope;
    const entries: contract.DeskWaitlistEntry[] = [];
    for (const entry of await waitingAt(scope, business).execute()) {
      const client = await clientWithId(scope, entry.clientId);
      const view = await viewOfEntry(scope, business, entry);
      entries.push({ ...view, client: { id: client.id, name: fullName(client), phone: client.phone } });
    }
    if (entries.length > 0) await auditRead(scope, 'viewedWaitlist');
    return { isOn: business.features.waitlist, entries };
  },

  async listTimesToOffer({ id, month }, scope) {
    const entry = await entryAtDesk(scope, id);
    return (await timesToOffer(scope, planOfEntry(scope.business, entry), entry)).inMonth(month);
  },

  async offerTime({ id, start }, scope) {
    const { business } = scope;
    const target = await entryAtDesk(scope, id);
    const { clientId } = target;
    requireFeature(business, 'waitlist');
    requireGoodStanding({ business, client: await clientAtDesk(scope, clientId) });
    const plan = planOfEntry(business, target);

    return inTransaction(scope, { ...locksFor(plan), client: clientId }, async (work) => {
      const entries = await entriesOf(work, business, clientId);
      const entry = entries.find((each) => each.id === id) ?? refuse('waitlist.gone');
      const hold = holdOf(entry, work.now());
      if (hold?.start === start) return { heldUntil: hold.heldUntil };
      if (entries.some((each) => holdOf(each, work.now()))) refuse('waitlist.hasOffer');
      if (!(await isDaytimeFor(work, business, clientId))) refuse('waitlist.quietHours');

      const { key: providerId } = await (await timesToOffer(work, plan, entry)).providerAt(start);
      await audit({ ...scope, ...work }, 'offeredTime', { clientId });
      return { heldUntil: await makeOffer(work, plan, entry, { start, providerId, isHeld: true }) };
    });
  },

  async removeFromWaitlist({ id }, scope) {
    const clientId = (await findEntry(scope, scope.business, id))?.clientId;
    if (!clientId) return {};
    await inTransaction(scope, { client: clientId }, async (work) => {
      const entry = await findEntry(work, scope.business, id);
      if (!entry) return;
      await removeEntry(work, entry);
      await audit({ ...scope, ...work }, 'removedFromWaitlist', { clientId });
    });
    return {};
  },
});
