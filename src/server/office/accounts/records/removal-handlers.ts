import type { RequestOf } from '../../../../contract/call';
import * as contract from '../../../../contract/desk/client-removal';
import { auditRead } from '../../../clinic/audit/audit';
import { clientAtDesk, clientOrErased } from '../../../clinic/clients/client-lists';
import { contactOf, findClient } from '../../../clinic/clients/clients';
import { tellAccount } from '../../../clinic/sign-in/account-notices';
import { type DeskScope, serving } from '../../../platform/api/endpoint';
import { inTransaction } from '../../../platform/context/context';
import type { ClientRow } from '../../../platform/db/tables';
import { isPlaceholder } from '../../../platform/mailbox';
import { refuse, refuseField } from '../../../platform/refusal';
import { erase, planErasure } from './erase';
import { holdingsOf } from './holdings';
import { joined, mergeInto, stricterOf } from './merge';
import { obstaclesToMerging } from './obstacles';
import { auditEverywhere, requireReach, settingsOf } from './reach';

async function pairOf(scope: DeskScope, { keptId, duplicateId }: RequestOf<typeof contract.mergeClients>) {
  if (keptId === duplicateId) refuseField('duplicateId', 'field.invalid');
  const pair = [await clientAtDesk(scope, keptId), await clientAtDesk(scope, duplicateId)] as const;
  for (const client of pair) await requireReach(scope, client);
  return pair;
}

async function inReach(scope: DeskScope, clientId: string) {
  const client = await clientOrErased(scope, clientId);
  await requireReach(scope, client);
  return client;
}

const closedEmailOf = (kept: ClientRow, duplicate: ClientRow) =>
  isPlaceholder(duplicate.email) || isPlaceholder(kept.email) ? null : duplicate.email;

export const removalHandlers = serving(contract, {
  async previewMerge(request, scope) {
    const [kept, duplicate] = await pairOf(scope, request);
    for (const { id } of [kept, duplicate]) await auditRead(scope, 'viewedClient', { clientId: id });
    return {
      result: { ...contactOf(joined(kept, duplicate)), status: stricterOf(kept.status, duplicate.status) },
      moved: await holdingsOf(scope, duplicate.id),
      closedEmail: closedEmailOf(kept, duplicate),
      obstacles: await obstaclesToMerging(scope, await settingsOf(scope, kept, duplicate), kept, duplicate),
    };
  },

  async mergeClients(request, scope) {
    const { keptId, duplicateId } = request;
    await clientAtDesk(scope, keptId);
    if ((await findClient(scope, duplicateId))?.mergedInto === keptId) return {};
    const businesses = await settingsOf(scope, ...(await pairOf(scope, request)));

    await inTransaction(scope, { clients: [keptId, duplicateId] }, async (work) => {
      const inside = { ...scope, ...work };
      const [kept, duplicate] = await pairOf(inside, request);
      if ((await obstaclesToMerging(work, businesses, kept, duplicate)).length > 0)
        refuse('desk.clientHeldUp');
      await mergeInto(work, businesses, kept, duplicate);
      if (closedEmailOf(kept, duplicate)) await tellAccount(inside, duplicate, 'merged');
      await auditEverywhere(inside, 'mergedClients', { clientId: keptId, subject: duplicateId });
    });
    return {};
  },

  async previewErasure({ clientId }, scope) {
    const client = await inReach(scope, clientId);
    await auditRead(scope, 'viewedClient', { clientId });
    return planErasure(scope, await settingsOf(scope, client), client);
  },

  async eraseClient({ clientId }, scope) {
    const businesses = await settingsOf(scope, await inReach(scope, clientId));
    return inTransaction(scope, { client: clientId }, async (work) => {
      await inReach({ ...scope, ...work }, clientId);
      return erase({ ...scope, ...work }, businesses, clientId);
    });
  },
});
