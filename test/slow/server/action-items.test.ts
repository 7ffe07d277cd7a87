import { expect, onTestFinished, test } from 'vitest';
import { dismissActionItem, listActionItems } from '../../../src/contract/desk/action-items';
import * as desk from '../../../src/contract/desk/bookings';
import { getDay } from '../../../src/contract/desk/schedule';
import { cards, sandboxToken } from '../../support/cards';
import { startServer } from '../../support/server';
import { atClinic, june, openClinic, sandboxLedger } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';

async function atDesk() {
  const server = await openClinic();
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const book = async (day, payment = { method: 'atVisit' }) =>
    (await client.book({ visit: atClinic(), start: june(day), payment })).id;
  return { server, client, admin, book, items: () => admin.call(listActionItems, {}) };
}

test('a declined card shows until it is paid at the desk, and is then not tried again', async () => {
  const { server, client, admin, book, items } = await atDesk();
  const bookingId = await book(20, await client.addCard(sandboxToken(cards.declinedOnPaying)));
  expect(await items()).toEqual([]);
  await workUntil(server, june(20));
  expect(await items()).toMatchObject([
    { kind: 'cardDeclined', amount: 19900, name: 'Pat Example', booking: { id: bookingId } },
  ]);
  const tried = await sandboxLedger(server);
  await admin.call(desk.markPaid, { bookingId, amount: 19900 });
  expect(await admin.call(desk.completeVisit, { bookingId })).toMatchObject({ owed: 0, needsCard: false });
  expect([await items(), await sandboxLedger(server)]).toEqual([[], tried]);
});

test('an unpaid visit shows once it is completed, and can be dismissed', async () => {
  const { admin, book, items } = await atDesk();
  const bookingId = await book(1);
  expect(await items()).toEqual([]);
  await admin.call(desk.completeVisit, { bookingId });
  const [item] = await items();
  expect(item).toMatchObject({ kind: 'paymentDue', amount: 19900 });
  await Promise.all([1, 2].map(() => admin.call(dismissActionItem, { itemId: item.id })));
  expect(await items()).toEqual([]);
});

test('a visit that was paid ahead and then cancelled shows until the money is handed back', async () => {
  const { admin, book, items } = await atDesk();
  const bookingId = await book(9);
  await admin.call(desk.markPaid, { bookingId, amount: 19900 });
  await admin.call(desk.cancelAtDesk, { bookingId, withFee: false });
  expect(await items()).toMatchObject([{ kind: 'refundDue', amount: 19900 }]);
  await admin.call(desk.refundBooking, { bookingId, amount: 19900 });
  expect(await items()).toEqual([]);
});

test('a card visit that goes as it should, refund and all, needs nobody', async () => {
  const { client, admin, book, items } = await atDesk();
  const bookingId = await book(1, await client.addCard());
  await admin.call(desk.completeVisit, { bookingId });
  await admin.call(desk.refundBooking, { bookingId, amount: 5000 });
  expect(await items()).toEqual([]);
});

test.each([
  ['a Tuesday', '2027-06-01T16:30Z', 10],
  ['a Sunday', '2027-06-06T16:30Z', 7],
])("on %s, the demo's sample day fills the desk once, and adds no mail", async (_, now, count) => {
  const server = await startServer({ sampleDay: true, now });
  onTestFinished(server.close);
  await server.restart();
  const { providers } = await (await demoStaff(server, 'reception', 'demo')).call(getDay, {});
  const statuses = providers.flatMap(({ bookings }) => bookings.map(({ status }) => status));
  expect(statuses).toHaveLength(count);
  expect(new Set(statuses)).toEqual(new Set(['completed', 'inProgress', 'upcoming']));

  const items = await (await demoStaff(server, 'doctor', 'demo')).call(listActionItems, {});
  expect(items.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['paymentDue', 'cardDeclined', 'consultationAdvised']),
  );
  expect(await server.outbox()).toMatchObject([{ to: 'member@example.com' }]);
});
