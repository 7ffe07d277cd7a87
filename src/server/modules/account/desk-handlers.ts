import { identityKinds } from '../../../contract/account-details';
import type * as contract from '../../../contract/desk/client-records';
import type { Handlers } from '../../http/endpoint';
import { countTry } from '../../rate-limits';
import { refuseField } from '../../refusal';
import { inTransaction } from '../../transaction';
import { audit, auditRead } from '../desk/audit';
import { clientAtDesk } from '../sign-in/client-lists';
import { photoOf, profileOf, storedProfile } from './profile';

export const deskAccountHandlers: Handlers<typeof contract> = {
  async getDeskProfile({ id }, scope) {
    const client = await clientAtDesk(scope, id);
    await auditRead(scope, 'viewedClient', { clientId: id });
    return {
      profile: await profileOf(scope, client),
      photo: await photoOf(scope, id),
      status: client.status,
    };
  },

  setClientStatus: ({ clientId, status }, scope) =>
    inTransaction(scope, { client: clientId }, async (work) => {
      await clientAtDesk({ ...scope, ...work }, clientId);
      await work.db
        .updateTable('businessClients')
        .set({ status })
        .where((eb) => eb.and({ businessId: scope.business.code, clientId }))
        .execute();
      await audit({ ...scope, ...work }, 'changedClientStatus', { clientId });
      return {};
    }),

  async checkIdentity({ clientId, ...shown }, scope) {
    await clientAtDesk(scope, clientId);
    const kinds = identityKinds.filter((kind) => shown[kind]);
    if (kinds.length === 0) refuseField('ssn', 'field.required');
    // Or else guessing would read the number back.
    await countTry(scope, 'identityChecks', clientId);
    await audit(scope, 'checkedIdentity', { clientId });
    const { identity } = await storedProfile(scope, clientId);
    return { matches: kinds.every((kind) => shown[kind] === identity[kind]) };
  },
};
