import type { AuditAction } from '../../../contract/desk/audit';
import * as contract from '../../../contract/desk/memberships';
import { textIn } from '../../../domain/language';
import { audit, auditRead } from '../../clinic/audit/audit';
import { clientAtDesk } from '../../clinic/clients/client-lists';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import { type Change, cancel, changeMembership, pause, resume } from './changes';
import { findMembershipSale } from './sale';
import { membershipsOf } from './views';

async function act(scope: DeskScope, id: string, action: AuditAction, change: Change) {
  await changeMembership(scope, await findMembershipSale(scope, id), async (membership, work) => {
    const outcome = await change(membership, work);
    const subject = textIn(fromJson(membership.plan).name, scope.business.language);
    if (outcome) await audit({ ...scope, ...work }, action, { clientId: membership.clientId, subject });
    return outcome;
  });
  return {};
}

export const deskMembershipHandlers = serving(contract, {
  async getDeskMemberships({ id }, scope) {
    await clientAtDesk(scope, id);
    await auditRead(scope, 'viewedClient', { clientId: id });
    return membershipsOf(scope, id);
  },

  cancelDeskMembership: ({ id }, scope) => act(scope, id, 'cancelledMembership', cancel),

  pauseMembership: ({ id }, scope) => act(scope, id, 'pausedMembership', pause),

  resumeMembership: ({ id }, scope) => act(scope, id, 'resumedMembership', resume),
});
