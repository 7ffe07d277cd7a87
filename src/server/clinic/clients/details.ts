import * as contract from '../../../contract/account-details';
import { HOME_COUNTRY } from '../../../contract/profile';
import { stateOfZip } from '../../../domain/us-states';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { refuse, refuseField } from '../../platform/refusal';
import { remember } from './patients';
import { addressDetails, newBirthDate, profileOf, storeProfile } from './profile';

async function needsOf(scope: ClientScope, serviceIds: string[]) {
  const { signUp, identityCheck, services } = scope.business;
  const isFull = signUp === 'full';
  const checks =
    identityCheck || services.some((each) => each.identityCheck && serviceIds.includes(each.key));
  if (!isFull && !checks) return { birthDate: false, address: false, identity: false };

  const { birthDate, line1, city, identity } = await profileOf(scope, scope.client);
  return {
    birthDate: !birthDate,
    address: isFull && !(line1 && city),
    identity: checks && identity.length === 0,
  };
}

/** Refuses a client who has not given all that the business asks before booking. */
export async function requireAccountDetails(scope: ClientScope, serviceIds: string[] = []): Promise<void> {
  if (Object.values(await needsOf(scope, serviceIds)).includes(true)) refuse('account.detailsMissing');
}

export const accountDetailHandlers = serving(contract, {
  getAccountNeeds: ({ serviceIds }, scope) => needsOf(scope, serviceIds),

  completeAccount: ({ birthDate, address, ...identity }, scope) =>
    inTransaction(scope, { client: scope.client.id }, async (work) => {
      const { id } = scope.client;
      if (address && (stateOfZip(address.zip.slice(0, 5)) ?? address.state) !== address.state)
        refuseField('address.state', 'field.state');
      await remember(work, id, {
        ...(await newBirthDate({ ...scope, ...work }, birthDate)),
        ...(address && addressDetails(address)),
      });
      await storeProfile(work, id, address ? { country: HOME_COUNTRY } : {}, identity);
      return {};
    }),
});
