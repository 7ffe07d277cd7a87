import { expect, test } from 'vitest';
import { completeAccount, getAccountNeeds } from '../../../src/contract/account-details';
import { checkIdentity, getDeskProfile } from '../../../src/contract/desk/client-records';
import { startForm } from '../../../src/contract/forms';
import {
  addDependent,
  changeDependent,
  invitePerson,
  listPeople,
  removePerson,
} from '../../../src/contract/people';
import { exportOwnData, getProfile, savePhoto, saveProfile } from '../../../src/contract/profile';
import { queriesOf } from '../../support/query-log';
import {
  address,
  atClinic,
  drip,
  expectFault,
  expectRefusal,
  june,
  openClinic,
} from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { png, postForm, sign } from '../../support/server-forms';
import { consult, openDemo, programAt } from '../../support/server-virtual';

const least = {
  firstName: 'Li',
  lastName: '王',
  phone: '212 555 0123',
  size: { heightUnit: 'in', weightUnit: 'lb' },
};
const decoded = ({ base64 }) => Buffer.from(base64, 'base64').toString();

test('a profile keeps every field, and forms start from it', async () => {
  const client = await (await openClinic()).newClient();
  const whole = {
    ...least,
    ...address,
    prefix: 'Dr.',
    middleName: 'José',
    suffix: 'Jr.',
    birthDate: '1990-03-01',
    gender: 'O',
    size: { height: 170, heightUnit: 'cm', weight: 65.5, weightUnit: 'kg' },
    line2: 'Rear building',
    apartment: '4B',
    landmark: 'Beside the park',
    country: 'US',
    notes: 'Ring twice.',
  };
  await client.call(saveProfile, { ...whole, state: 'New York', driversLicense: 'D1234567' });
  expect((await client.call(getProfile, {})).profile).toEqual({
    ...whole,
    phone: '(212) 555-0123',
    email: client.email,
    identity: ['driversLicense'],
    isBirthDateFixed: false,
  });
  expect(Object.values((await client.call(startForm, { formId: 'medicalConsent' })).answers)).toEqual(
    expect.arrayContaining(['Li 王', '1990-03-01', 'O']),
  );

  await client.call(saveProfile, { ...least, country: 'CA', state: 'Ontario', zip: 'K1A 0B1' });
  expect((await client.call(getProfile, {})).profile).toMatchObject({
    middleName: '',
    gender: '',
    state: 'Ontario',
    birthDate: '1990-03-01',
    identity: ['driversLicense'],
  });
});

test('saving a profile writes its sealed details once', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const queries = await queriesOf(server, () =>
    client.call(saveProfile, { ...least, ...address, birthDate: '1990-03-01', gender: 'F' }),
  );
  expect(queries.filter(({ sql }) => sql.startsWith('insert into "patient_details"'))).toHaveLength(1);
});

test('what is wrong with a profile is named, and nothing of it is saved', async () => {
  const client = await (await openClinic()).newClient();
  const before = await client.call(getProfile, {});
  for (const [change, field, code] of [
    [{ lastName: ' ' }, 'lastName', 'field.required'],
    [{ phone: '0000000000' }, 'phone', 'field.required'],
    [{ zip: '1234' }, 'zipcode', 'field.zip'],
    [{ state: 'Ontario' }, 'state', 'field.state'],
    [{ country: 'ZZ' }, 'country', 'field.invalid'],
    [{ birthDate: '2027-06-02' }, 'dateOfBirth', 'field.birthDate'],
    [{ birthDate: '2012-06-02' }, 'dateOfBirth', 'field.minimumAge'],
    [{ size: { ...least.size, height: 170 } }, 'size', 'field.height'],
    [{ size: { height: 70, weightUnit: 'lb' } }, 'size.heightUnit', 'field.required'],
    [{ ssn: '12345' }, 'ssn', 'field.ssn'],
  ]) {
    await expectFault(client.call(saveProfile, { ...least, ...change }), field, code);
  }
  expect(await client.call(getProfile, {})).toEqual(before);
  await client.call(saveProfile, { ...least, birthDate: '2012-06-01' });
});

test('once a form rests on a birth date, the client cannot change it', async () => {
  const client = await (await openClinic()).newClient();
  await client.call(saveProfile, { ...least, birthDate: '1990-03-01' });
  await sign(client, 'medicalConsent');
  await client.call(saveProfile, { ...least, birthDate: '1990-03-01' });
  await expectFault(
    client.call(completeAccount, { birthDate: '1980-03-01' }),
    'dateOfBirth',
    'field.fixedBirthDate',
  );
});

test('a photo is a picture by its content, and can be removed', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const save = (fields) => postForm(server, client, savePhoto, fields);
  await save({ file: new File([png], 'me.jpg') });
  for (const content of ['%PDF-1.7\n', '<svg/>'])
    await expectRefusal(save({ file: new File([content], 'me.png') }), 'file.notImage');
  expect((await client.call(getProfile, {})).photo).toMatchObject({
    contentType: 'image/png',
    base64: png.toString('base64'),
  });
  await save({});
  expect((await client.call(getProfile, {})).photo).toBeNull();
});

test('a full sign-up needs a birth date and an address before any booking', async () => {
  const client = await (await openClinic({ signUp: 'full' })).newClient();
  const book = () => client.book({ visit: atClinic(), start: june(3) });
  expect(await client.call(getAccountNeeds, {})).toEqual({ birthDate: true, address: true, identity: false });
  await expectRefusal(book(), 'account.detailsMissing');
  await expectFault(
    client.call(completeAccount, { address: { ...address, state: 'TX' } }),
    'address.state',
    'field.state',
  );
  await client.call(completeAccount, { birthDate: '1990-03-01', address });
  expect((await book()).status).toBe('upcoming');
});

test("a business's identity check covers its consultations and programs", async () => {
  const cast = await openDemo((business) => Object.assign(business, { identityCheck: true }));
  await expectRefusal(consult(cast), 'account.detailsMissing');
  await expectRefusal(programAt(cast, 'bookLab'), 'account.detailsMissing');
});

test("a service's identity check is asked only for it, and its number is never readable again", async () => {
  const server = await openClinic({
    services: [drip, { ...drip, key: 'checked', identityCheck: true }],
  });
  const [client, desk] = [await server.newClient(), await demoStaff(server)];
  const book = (key, day) => client.book({ visit: atClinic({ [key]: 1 }), start: june(day) });
  await book('drip', 3);
  await expectRefusal(book('checked', 4), 'account.detailsMissing');
  await client.call(completeAccount, { birthDate: '1990-03-01', ssn: '219-09-9999' });
  await book('checked', 4);

  const everywhere = JSON.stringify([
    await client.call(getProfile, {}),
    decoded(await client.call(exportOwnData, {})),
    await desk.call(getDeskProfile, { id: client.id }),
    await server.db.selectFrom('profiles').selectAll().execute(),
  ]);
  expect(everywhere).not.toMatch(/219-?09-?9999/);

  const check = async (shown) => (await desk.call(checkIdentity, { clientId: client.id, ...shown })).matches;
  expect(await check({ ssn: '219 09 9999' })).toBe(true);
  expect(await check({ driversLicense: '219099999' })).toBe(false);
  for (let guess = 1; guess <= 8; guess++) expect(await check({ ssn: `21909000${guess}` })).toBe(false);
  await expectRefusal(check({ ssn: '219099999' }), 'request.tooMany');
});

test('a dependent is corrected, removed once no visit is to come, and restored with their records', async () => {
  const server = await openClinic();
  const [client, stranger] = [await server.newClient(), await server.newClient()];
  const child = { firstName: 'Kit', lastName: 'Example', birthDate: '2011-01-01' };
  const { id } = await client.call(addDependent, { ...child, firstName: 'Kti', birthDate: '2011-10-01' });
  expect(await client.call(changeDependent, { ...child, id })).toEqual({
    ...child,
    id,
    relation: 'dependent',
  });
  await expectRefusal(stranger.call(changeDependent, { ...child, id }), 'request.notFound');
  await expectRefusal(stranger.call(removePerson, { id }), 'request.notFound');

  await sign(client, 'medicalConsent', {
    personId: id,
    signer: { role: 'guardian', name: 'Pat', relationship: 'Parent' },
  });
  const older = { ...child, id, birthDate: '2001-01-01' };
  await expectFault(client.call(changeDependent, older), 'dateOfBirth', 'field.fixedBirthDate');

  const guest = await client.call(invitePerson, { firstName: 'Al', lastName: 'Bo', email: 'al@example.com' });
  await client.book({
    visit: atClinic(),
    start: june(3),
    attendees: [{ serviceId: 'drip', personId: guest.id }],
  });
  await expectRefusal(client.call(removePerson, guest), 'person.hasVisit');
  await client.call(removePerson, { id });
  expect((await client.call(listPeople, {})).map(({ firstName }) => firstName)).toEqual(['Pat', 'Al']);
  expect((await client.call(addDependent, child)).id).toBe(id);
});

test("a client's download has their own records, and nobody else's", async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  const own = await client.book({ visit, start: june(10, '12:00'), note: 'Left arm, please.' });
  const other = await (await server.newClient()).book({ visit, start: june(11, '12:00') });
  const program = await programAt(cast, 'order');

  const text = decoded(await client.call(exportOwnData, {}));
  const data = JSON.parse(text);
  expect(data.profile.email).toBe(client.email);
  expect([data.bookings, data.programs, data.consultations, data.cards].map(({ length }) => length)).toEqual([
    1, 1, 1, 1,
  ]);
  expect(data.forms[0].answers).not.toEqual({});
  for (const words of [own.reference, program.reference, 'Left arm, please.']) expect(text).toContain(words);
  expect(text).not.toMatch(new RegExp(`${other.reference}|customerRef|cardRef|idempotencyKey`));
});
