import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import { getFormRecord, getFormRecordPdf } from '../../src/contract/form-records';
import { getForm, startForm, submitForm } from '../../src/contract/forms';
import { addDependent, invitePerson } from '../../src/contract/people';
import { checkVisitForms, listBookingForms } from '../../src/contract/required-forms';
import { DAY } from '../../src/domain/time';
import { atClinic, clinicFile, drip, expectRefusal, june, openClinic } from '../support/server-clinic';
import { newStaff } from '../support/server-desk';
import { lift, readPdf, sign } from '../support/server-forms';
import { completeVisit } from '../support/server-visits';

const services = [
  drip,
  { ...drip, key: 'nad', forms: ['medicalConsent', 'nadInformedConsent'] },
  { ...drip, key: 'fluids', forms: ['infusionConsent'] },
  {
    key: 'pain',
    minDaysApart: 0,
    addOn: true,
    name: 'Pain',
    duration: 0,
    price: 30,
    forms: [{ form: 'toradol', validDays: 7 }],
  },
];
const withToradol = atClinic({ drip: 1, pain: 1 });
const yes = { yes: true };
const allergic = { answers: { drugAllergy: yes } };

async function withClient(changes = {}) {
  const server = await openClinic({ services, ...changes });
  return { server, client: await server.newClient() };
}

const statusesOn = async (client, booking) =>
  (await client.call(listBookingForms, { id: booking.id })).flatMap(({ name, forms }) =>
    forms.map(({ formId, status }) => `${name}: ${formId} ${status}`),
  );

test.each([
  ['toradol', { hadDose: yes, lastDose: '2027-05-18' }, 'notEligible', ['lastDose']],
  ['toradol', { hadDose: yes, lastDose: '2027-05-17' }, 'eligible', []],
  ['toradol', { hadDose: { yes: false }, lastDose: '2027-05-31' }, 'eligible', []],
  ['toradol', { birthDate: '1962-06-01' }, 'eligible', [expect.any(String)]],
  ['toradol', { birthDate: '1962-06-02' }, 'eligible', []],
  ['zofran', { hadDose: yes, lastDose: '2027-05-25' }, 'notEligible', ['lastDose']],
  ['zofran', { hadDose: yes, lastDose: '2027-05-24' }, 'eligible', []],
  ['nadInformedConsent', { birthDate: '2009-06-02' }, 'notEligible', ['under18']],
  ['nadInformedConsent', { birthDate: '2009-06-01' }, 'eligible', []],
  ['nadIntakeForm', { familyCancer: { ...yes, details: 'Aunt' } }, 'consultationAdvised', ['familyCancer']],
])('the server screens %s with %j as %s', async (formId, answers, outcome, rules) => {
  const { client } = await withClient();
  const { screening } = await sign(client, formId, { answers });
  expect(screening.outcome).toBe(outcome);
  expect(screening.findings.map(({ id }) => id)).toEqual(rules);
});

test('the medical consent comes before booking a service that names it, and lasts a year', async () => {
  const { server, client } = await withClient();
  const visit = atClinic({ nad: 1 });
  const isNeeded = async () => (await client.call(checkVisitForms, { visit })).needsMedicalConsent;
  expect(await client.call(checkVisitForms, { visit: atClinic() })).toEqual({
    needsMedicalConsent: false,
    people: [],
  });
  expect(await isNeeded()).toBe(true);
  await expectRefusal(client.book({ visit, start: june(3) }), 'form.medicalConsent');

  await sign(client, 'medicalConsent');
  expect(await statusesOn(client, await client.book({ visit, start: june(3) }))).toEqual([
    'Pat Example: medicalConsent signed',
    'Pat Example: nadInformedConsent toSign',
  ]);
  expect((await server.outbox(client.email))[0].text).toContain('This visit has forms');

  server.clock.advance(365 * DAY);
  expect(await isNeeded()).toBe(false);
  server.clock.advance(DAY);
  expect(await isNeeded()).toBe(true);
});

test('a signature must last until the visit, and a cancelled visit needs none', async () => {
  const { client } = await withClient();
  const near = await client.book({ visit: withToradol, start: june(8) });
  const far = await client.book({ visit: withToradol, start: june(9) });
  const formOn = async (booking) => (await client.call(listBookingForms, { id: booking.id }))[0].forms[0];
  expect(await formOn(near)).toMatchObject({ status: 'toSign', signFrom: null, serviceIds: ['pain'] });

  const record = await sign(client, 'toradol');
  expect(await formOn(near)).toMatchObject({
    status: 'signed',
    recordId: record.id,
    title: { en: record.title },
  });
  expect(await formOn(far)).toMatchObject({ status: 'toSign', recordId: null, signFrom: '2027-06-02' });
  await client.call(cancelBooking, { bookingId: far.id, expectedFee: 0 });
  expect(await client.call(listBookingForms, { id: far.id })).toEqual([]);
});

test("a new version of a business's own form has to be signed again", async () => {
  const sections = [{ id: 'about', heading: 'Heat', text: 'It is hot.' }];
  const sauna = (version) => ({
    services: [{ ...drip, forms: ['sauna'] }],
    forms: { own: [{ id: 'sauna', title: 'Sauna', version, sections }] },
  });
  const { server, client } = await withClient(sauna(1));
  const booking = await client.book({ visit: atClinic(), start: june(3) });
  await sign(client, 'sauna');
  expect(await statusesOn(client, booking)).toEqual(['Pat Example: sauna signed']);
  await server.apply(clinicFile(sauna(2)));
  expect(await statusesOn(client, booking)).toEqual(['Pat Example: sauna toSign']);
});

test('unfinished answers that rule someone out are kept, and bar that treatment until a clinician lifts it', async () => {
  const { server, client } = await withClient();
  const { edition } = await client.call(getForm, { formId: 'toradol' });
  const { id, screening } = await client.call(submitForm, { formId: 'toradol', edition, ...allergic });
  expect(await client.call(getFormRecord, { id })).toMatchObject({ ...allergic, signing: null });
  expect((await readPdf(await client.call(getFormRecordPdf, { id }))).text).toContain(
    `Not eligible ${screening.findings[0].reason}`,
  );
  expect(await client.call(startForm, { formId: 'toradol' })).toMatchObject(allergic);

  server.clock.advance(20 * DAY);
  await expectRefusal(client.book({ visit: withToradol, start: june(25) }), 'form.notEligible');
  await client.book({ visit: atClinic(), start: june(24) });
  await lift(await newStaff(server, 'doctor'), id);
  await client.book({ visit: withToradol, start: june(25) });
  expect((await client.call(getFormRecord, { id })).screening).toEqual(screening);
});

test('a date that cannot be true is a fault, and rules nobody out', async () => {
  const { client } = await withClient();
  const answers = { birthDate: '2987-01-15' };
  await expectRefusal(sign(client, 'nadInformedConsent', { answers }), 'request.invalid');
});

test('being ruled out after booking tells the business, and stops that visit alone', async () => {
  const { server, client } = await withClient();
  const booking = await client.book({ visit: withToradol, start: june(3) });
  const other = await client.book({ visit: atClinic(), start: june(4) });
  const { id } = await sign(client, 'toradol', allergic);

  expect((await client.call(getFormRecord, { id })).signing).toBeNull();
  expect(await statusesOn(client, booking)).toEqual(['Pat Example: toradol notEligible']);
  const mails = (await server.outbox('desk@example.com')).filter(({ subject }) =>
    subject.startsWith('Review'),
  );
  expect(mails).toMatchObject([{ subject: expect.stringContaining(booking.reference) }]);
  expect(mails[0].text).not.toMatch(/toradol|allerg|Pat /i);
  await expectRefusal(completeVisit(server.context, booking.id), 'desk.needsClinician');
  await completeVisit(server.context, other.id);
});

test("each person has their own forms, and an invited adult's stay private", async () => {
  const { server, client } = await withClient();
  const guest = await server.newClient('lee@example.com');
  const slip = await sign(guest, 'infusionConsent', { answers: { pregnant: yes } });
  const lee = await client.call(invitePerson, { firstName: 'Lee', lastName: 'Guest', email: guest.email });
  const kim = await client.call(addDependent, {
    firstName: 'Kim',
    lastName: 'Child',
    birthDate: '2011-02-03',
  });
  const attendees = [
    { serviceId: 'drip', personId: client.id },
    ...[kim, lee].map(({ id }) => ({ serviceId: 'fluids', personId: id })),
  ];
  const booking = await client.book({ visit: atClinic({ drip: 1, fluids: 2 }), start: june(3), attendees });

  const signer = { role: 'guardian', name: 'Pat Example', relationship: 'Father' };
  await sign(client, 'infusionConsent', { personId: kim.id, signer });
  expect(await statusesOn(client, booking)).toEqual([
    'Kim Child: infusionConsent signed',
    'Lee Guest: infusionConsent private',
  ]);
  expect(await guest.call(listBookingForms, { id: booking.id })).toMatchObject([
    { id: guest.id, forms: [{ status: 'notEligible' }] },
  ]);
  await expectRefusal(completeVisit(server.context, booking.id), 'desk.needsClinician');
  await lift(await newStaff(server, 'doctor'), slip.id);
  await completeVisit(server.context, booking.id);
});

test("an add-on that is left to the group is everyone's to sign for", async () => {
  const { client } = await withClient();
  const kim = await client.call(addDependent, {
    firstName: 'Kim',
    lastName: 'Child',
    birthDate: '2011-02-03',
  });
  const attendees = [client, kim].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  const signers = async (given) =>
    (await client.call(checkVisitForms, { visit: atClinic({ drip: 2, pain: 1 }), attendees: given })).people;
  expect(await signers(attendees)).toMatchObject([{ id: client.id }, { id: kim.id }]);
  expect(await signers([...attendees, { serviceId: 'pain', personId: kim.id }])).toMatchObject([
    { id: kim.id },
  ]);
});

test('a business file that names an unknown form is refused', async () => {
  await expect(openClinic({ services: [{ ...drip, forms: ['toradoll'] }] })).rejects.toThrow(
    'services.0.forms.0: There is no form "toradoll"',
  );
});

test('a service with a form for adults is booked for a dependent only from their eighteenth birthday', async () => {
  const { client } = await withClient();
  const teen = await client.call(addDependent, {
    firstName: 'Kim',
    lastName: 'Example',
    birthDate: '2009-06-10',
  });
  const order = { visit: atClinic({ nad: 1 }), attendees: [{ serviceId: 'nad', personId: teen.id }] };
  await expectRefusal(client.book({ ...order, start: june(9) }), 'form.underAge');
  expect(await client.book({ ...order, start: june(10) })).toMatchObject({ status: 'upcoming' });
});
