import * as contract from '../../../contract/desk/api-keys';
import { addKey, everyKey, removeKey } from '../../clinic/api-keys/keys';
import { appointmentOf } from '../../clinic/staff/members';
import { serving } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';
import { asSeenBy, auditPost, changeStaff, reaches, requireOwnBusinesses, rosterOf } from './roster';

export const keyHandlers = serving(contract, {
  async listKeys(_, scope) {
    const roster = await rosterOf(scope);
    const keys = (await everyKey(scope)).flatMap((row): contract.ApiKey[] => {
      const { id, name, ending, madeBy, createdAt, usedAt } = row;
      const post = appointmentOf(row);
      const seen = asSeenBy(roster, post);
      const role = post.roles.includes('admin') ? 'admin' : 'receptionist';
      return seen ? [{ id, name, role, ending, madeBy, createdAt, usedAt, ...seen }] : [];
    });
    return { keys, worksEverywhere: !roster.own.businesses };
  },

  addKey: ({ name, role, businesses: asked }, scope) =>
    changeStaff(scope, async (roster) => {
      const businesses = asked && [...new Set(asked)];
      const post = { email: name, name, roles: [role], businesses, providerId: null };
      requireOwnBusinesses(roster, post);
      const key =
        (await addKey(roster, { name, role, businesses }, scope.staff.id)) ?? refuse('desk.keyExists');
      await auditPost(roster, 'addedKey', post);
      return { key };
    }),

  removeKey: ({ keyId }, scope) =>
    changeStaff(scope, async (roster) => {
      const key =
        (await everyKey(roster)).find((each) => each.id === keyId && reaches(roster, appointmentOf(each))) ??
        refuse('request.notFound');
      await removeKey(roster, key);
      await auditPost(roster, 'removedKey', { ...appointmentOf(key), email: key.name });
      return {};
    }),
});
