import { expect, test } from 'vitest';
import { listBookings } from '../../../src/contract/bookings';
import { checkIdentity, getDeskProfile, setClientStatus } from '../../../src/contract/desk/client-records';
import {
  addDeskClient,
  correctBirthDate,
  findClients,
  getDeskClient,
} from '../../../src/contract/desk/clients';
import { bookForClient, priceForClient } from '../../../src/contract/desk/phone-booking';
import { startProgramForClient } from '../../../src/contract/desk/programs';
import { getClient } from '../../../src/contract/sign-in';
import { actAs } from '../../support/server-caller';
import { atClinic, clinicFile, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';

/** Pat has only used `clinic`. */
async function twoBusinesses() {
  const server = await openClinic();
  const file = clinicFile();
  await server.apply({ ...file, businesses: [...file.businesses, { ...file.businesses[0], code: 'other' }] });
  const pat = await server.newClient();
  return {
    pat,
    patThere: actAs(server.url, 'other', pat.email, { token: pat.token, clientId: pat.id }),
    here: await demoStaff(server),
    there: await demoStaff(server, 'admin', 'other'),
  };
}

test("staff cannot find, read, change, bar or book another business's client", async () => {
  const { pat, patThere, here, there } = await twoBusinesses();
  await patThere.call(listBookings, {});
  expect((await here.call(findClients, { search: pat.email })).clients).toHaveLength(1);
  expect((await there.call(findClients, { search: pat.email })).clients).toEqual([]);

  const clientId = pat.id;
  const order = { clientId, visit: atClinic(), start: june(2) };
  for (const [call, input] of [
    [getDeskClient, { id: clientId }],
    [getDeskProfile, { id: clientId }],
    [checkIdentity, { clientId, ssn: '123-45-6789' }],
    [correctBirthDate, { clientId, personId: clientId, birthDate: '1980-01-01' }],
    [setClientStatus, { clientId, status: 'inactive' }],
    [priceForClient, order],
    [bookForClient, { ...order, payment: { method: 'atVisit' }, expectedTotal: 19900, expectedDue: 19900 }],
    [startProgramForClient, { clientId, offerId: 'any', confirmed: true }],
  ]) {
    await expectRefusal(there.call(call, input), 'request.notFound');
  }
});

test('a bar holds at its own business, and booking at another makes them its client', async () => {
  const { pat, patThere, here, there } = await twoBusinesses();
  await here.call(setClientStatus, { clientId: pat.id, status: 'inactive' });
  await expectRefusal(pat.book({ visit: atClinic(), start: june(2) }), 'account.inactive');
  expect((await patThere.book({ visit: atClinic(), start: june(2) })).status).toBe('upcoming');
  expect((await there.call(getDeskClient, { id: pat.id })).status).toBe('active');
  expect((await pat.call(getClient, { id: pat.id })).status).toBe('inactive');
});

test("the desk adds another business's client only with their last name and phone", async () => {
  const { pat, there } = await twoBusinesses();
  const given = {
    firstName: 'Patty',
    lastName: 'example',
    email: pat.email,
    phone: '5125550199',
    language: 'en',
  };
  await expectRefusal(there.call(addDeskClient, { ...given, phone: '5125550100' }), 'desk.clientDiffers');
  await expectRefusal(there.call(addDeskClient, { ...given, lastName: 'Guess' }), 'desk.clientDiffers');
  await expectRefusal(there.call(getDeskClient, { id: pat.id }), 'request.notFound');
  expect(await there.call(addDeskClient, given)).toMatchObject({ id: pat.id, name: 'Pat Example' });
});
