import * as v from 'valibot';
import * as contract from '../../../contract/profile';
import { HOME_COUNTRY, postalCodeIn } from '../../../contract/profile';
import { stateNamed, stateNames } from '../../../domain/us-states';
import { tidyPhone, updateClient } from '../../clinic/clients/clients';
import { remember } from '../../clinic/clients/patients';
import { addressDetails, newBirthDate, photoOf, profileOf, storeProfile } from '../../clinic/clients/profile';
import { deleteRows, upsertRow } from '../../clinic/rows/rows';
import { hasPassword } from '../../clinic/sign-in/passwords';
import { serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { inTransaction } from '../../platform/context/context';
import { onDemand } from '../../platform/on-demand';
import { refuse, refuseField } from '../../platform/refusal';
import { inspect } from '../charts/documents/inspect';
import { ownData } from './own-data';

const countries = (): string[] => onDemand('libphonenumber-js').getCountries();

export const profileHandlers = serving(contract, {
  getProfile: async (_, scope) => ({
    profile: await profileOf(scope, scope.client),
    photo: await photoOf(scope, scope.client.id),
    hasPassword: await hasPassword(scope),
  }),

  async saveProfile(typed, scope) {
    const { client } = scope;
    const { firstName, lastName, language, prefix, middleName, suffix, apartment, landmark, country, notes } =
      typed;
    const phone = tidyPhone(typed.phone);
    if (!countries().includes(country)) refuseField('country', 'field.invalid');
    const zip = v.safeParse(postalCodeIn(country), typed.zip);
    if (!zip.success) refuseField('zipcode', 'field.zip');
    const isUs = country === HOME_COUNTRY && typed.state !== '';
    const state = isUs ? (stateNamed(typed.state) ?? refuseField('state', 'field.state')) : typed.state;

    await inTransaction(scope, { client: client.id }, async (work) => {
      await remember(work, client.id, {
        ...(await newBirthDate({ ...scope, ...work }, typed.birthDate)),
        ...addressDetails({ ...typed, state, zip: zip.output }),
        gender: typed.gender || undefined,
        bodySize: typed.size,
      });
      await storeProfile(
        work,
        client.id,
        { prefix, middleName, suffix, apartment, landmark, country, notes },
        typed,
      );
      await updateClient(work, client, { firstName, lastName, phone, language });
    });
    return {};
  },

  async savePhoto({ file }, scope) {
    const { db, sealer } = scope;
    const clientId = scope.client.id;
    await countTry(scope, 'photosSaved', clientId);
    if (!file) {
      await deleteRows(db, 'profilePhotos', { clientId });
      return {};
    }
    const { bytes, contentType } = await inspect(file, 'file.notImage');
    if (!contentType.startsWith('image/')) refuse('file.notImage');
    const photo = { contentType, content: sealer.sealBytes(bytes) };
    await upsertRow(db, 'profilePhotos', { clientId }, photo);
    return {};
  },

  listRegions: () => ({
    countries: countries(),
    states: [...stateNames].map(([abbreviation, name]) => ({ abbreviation, name })),
  }),

  async exportOwnData(_, scope) {
    await countTry(scope, 'dataExports', scope.client.id);
    const json = JSON.stringify(await ownData(scope), null, 2);
    return {
      fileName: 'my-data.json',
      contentType: 'application/json',
      base64: Buffer.from(json).toString('base64'),
    };
  },
});
