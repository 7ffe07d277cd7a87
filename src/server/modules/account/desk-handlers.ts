import { identityKinds } from '../../../contract/account-details';
import type * as contract from '../../../contract/desk/client-records';
import type { Handlers } from '../../http/endpoint';
import { countTry } from '../../rate-limits';
import { refuse, refuseField } from '../../refusal';
import { inTransaction } from '../../transaction';
import { audit, auditRead } from '../desk/audit';
import { findClient, updateClient } from '../sign-in/clients';
import { photoOf, profileOf, storedProfile } from './profile';

export const deskAccountHandlers: Handlers<typeof contract> = {
  async getDeskProfile({ id }, scope) {
    const client = (await findClient(scope, id)) ?? refuse('request.notFound');
    await auditRead(scope, 'viewedClient', { clientId: id });
    return {
      profile: await profileOf(scope, client),
      photo: await photoOf(scope, id),
      status: client.status,
    };
  },

  setClientStatus: ({ clientId, status }, scope) =>
    inTransaction(scope, { client: clientId }, async (work) => {
      const client = (await findClient(work, clientId)) ?? refuse('request.notFound');
      await updateClient(work, client, { status });
      await audit({ ...scope, ...work }, 'changedClientStatus', { clientId });
      return {};
    }),

  async checkIdentity({ clientId, ...shown }, scope) {
    if (!(await findClient(scope, clientId))) refuse('request.notFound');
    const kinds = identityKinds.filter((kind) => shown[kind]);
    if (kinds.length === 0) refuseField('ssn', 'field.required');
    // Or else guessing would read the number back.
    await countTry(scope, 'identityChecks', clientId);
    await audit(scope, 'checkedIdentity', { clientId });
    const { identity } = await storedProfile(scope, clientId);
    return { matches: kinds.every((kind) => shown[kind] === identity[kind]) };
  },
};
