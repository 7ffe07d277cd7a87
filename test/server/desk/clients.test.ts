import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { listBookings } from '../../../src/contract/bookings';
import { searchBookings } from '../../../src/contract/desk/bookings';
import {
  addDeskClient,
  correctBirthDate,
  findClients,
  getDeskClient,
} from '../../../src/contract/desk/clients';
import { bookForClient, listDeskTimes, priceForClient } from '../../../src/contract/desk/phone-booking';
import { startForm } from '../../../src/contract/forms';
import { addDependent } from '../../../src/contract/people';
import { cards, sandboxToken } from '../../support/cards';
import {
  atClinic,
  drip,
  expectFault,
  expectRefusal,
  june,
  openClinic,
  sandboxLedger,
} from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { sign } from '../../support/server-forms';

const jose = {
  firstName: 'José',
  lastName: 'O’Núñez',
  email: 'Jose@Example.com',
  phone: '212.555.0177',
  language: 'es',
};

async function atThePhone(changes = {}) {
  const server = await openClinic(changes);
  const admin = await demoStaff(server);
  async function book(clientId, more = {}, options = {}) {
    const order = { clientId, visit: atClinic(), start: june(1), payment: { method: 'atVisit' }, ...more };
    const { bill } = await admin.call(priceForClient, order);
    return admin.call(bookForClient, { ...order, expectedTotal: bill.total, expectedDue: bill.due }, options);
  }
  return { server, admin, book };
}

test('a new client is booked at short notice, once for a key, and finds the visit on signing in', async () => {
  const { server, admin, book } = await atThePhone({
    scheduling: { noticeMinutes: 1440 },
    payments: { gateway: { kind: 'sandbox' }, atVisit: false },
    requirements: ['Bring an ID.'],
    services: [{ ...drip, forms: ['medicalConsent'] }],
  });
  const client = await admin.call(addDeskClient, jose);
  expect(client).toMatchObject({ email: 'jose@example.com', phone: '(212) 555-0177', cards: [] });
  await expectRefusal(admin.call(addDeskClient, jose), 'desk.clientExists');
  expect((await admin.call(listDeskTimes, { visit: atClinic() })).starts[0]).toBe(june(1, '09:00'));

  const [booking, twin] = await Promise.all(
    [1, 2].map(() => book(client.id, {}, { idempotencyKey: 'one click' })),
  );
  expect(twin.id).toBe(booking.id);
  expect(booking).toMatchObject({
    status: 'upcoming',
    owed: 19900,
    attendees: [{ forms: [{ done: false }] }],
  });
  await expectRefusal(book(client.id), 'time.taken');
  expect(await server.outbox(client.email)).toMatchObject([{ html: expect.stringContaining('lang="es"') }]);
  expect((await (await server.signIn(client.email)).call(listBookings, {})).bookings).toMatchObject([
    { id: booking.id },
  ]);
});

test("a phone booking takes the client's own saved card, and a decline leaves none", async () => {
  const { server, admin, book } = await atThePhone();
  const [client, other] = [await server.newClient(), await server.newClient()];
  const bad = await client.addCard(sandboxToken(cards.declinedOnPaying));
  const payment = await client.addCard();
  expect((await admin.call(getDeskClient, { id: client.id })).cards.map(({ lastFour }) => lastFour)).toEqual([
    '1111',
    '0341',
  ]);
  await expectRefusal(book(other.id, { payment }), 'payment.cardRequired');
  await expectRefusal(book(client.id, { payment: bad }), 'payment.declined');
  expect((await admin.call(searchBookings, {})).total).toBe(0);
  expect((await book(client.id, { payment })).billing.authorized).toBe(19900);
  expect((await sandboxLedger(server)).at(-1)).toMatchObject({ state: 'authorized', amount: 19900 });
});

test('staff book for anyone while the business is in test mode', async () => {
  const { admin, book } = await atThePhone({ status: 'test' });
  expect((await book((await admin.call(addDeskClient, jose)).id)).status).toBe('upcoming');
});

test('a search finds a name, email, phone or reference, however it is typed', async () => {
  const { server, admin, book } = await atThePhone();
  const client = await admin.call(addDeskClient, jose);
  const { id, reference } = await book(client.id);
  await book((await server.newClient()).id, { start: june(2) });
  const found = async (search) =>
    (await admin.call(searchBookings, { search })).bookings.map((each) => each.id);
  for (const search of ["o'nunez JOSÉ", 'jose@ex', '+1 (212) 555-0177', '555 0177']) {
    expect(await found(search), search).toEqual([id]);
    expect(await admin.call(findClients, { search })).toMatchObject({
      clients: [{ id: client.id }],
      hasMore: false,
    });
  }
  expect(await found(reference.toLowerCase())).toEqual([id]);
  expect([await found('%'), await found('josé pat')]).toEqual([[], []]);
  expect((await admin.call(searchBookings, { clientId: client.id })).total).toBe(1);
});

test('a search finds a booking by whoever comes, and names of any length can be booked', async () => {
  const names = (count) => Array.from({ length: count }, () => randomUUID().slice(0, 8)).join(' ');
  const services = Array.from({ length: 10 }, (_, index) => ({
    ...drip,
    key: `drip-${index}`,
    duration: 15,
    name: { en: names(9), es: names(9), fr: names(9), pt: names(9) },
  }));
  const { server, admin } = await atThePhone({ services });
  const client = await server.newClient();
  const child = await client.call(addDependent, {
    firstName: 'Zoë',
    lastName: 'Ávila',
    birthDate: '2012-01-02',
  });
  const { id } = await client.book({
    visit: atClinic(Object.fromEntries(services.map(({ key }) => [key, 1]))),
    start: june(2),
    attendees: services.map(({ key }) => ({ serviceId: key, personId: child.id })),
  });
  for (const search of ['Zoë Ávila', 'vila', services[0].name.en]) {
    expect((await admin.call(searchBookings, { search })).bookings, search).toMatchObject([{ id }]);
  }
});

test('a corrected birth date is the one that new forms take', async () => {
  const { server, admin } = await atThePhone();
  const client = await server.newClient();
  const child = await client.call(addDependent, {
    firstName: 'Kit',
    lastName: 'Example',
    birthDate: '2012-01-02',
  });
  await sign(client, 'infusionConsent', { answers: { birthDate: '1980-01-02' } });
  const correct = (personId, birthDate) =>
    admin.call(correctBirthDate, { clientId: client.id, personId, birthDate });
  await correct(client.id, '1980-02-01');
  expect((await correct(child.id, '2012-02-01')).people.map(({ birthDate }) => birthDate)).toEqual([
    '1980-02-01',
    '2012-02-01',
  ]);
  expect((await client.call(startForm, { formId: 'zofran' })).patient.birthDate).toBe('1980-02-01');
  await expectFault(correct(client.id, '2030-01-01'), 'birthDate', 'field.birthDate');
  await expectRefusal(correct((await server.newClient()).id, '1980-01-01'), 'person.notFound');
});
