import { expect, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { getSettings, saveSettings } from '../../../src/contract/desk/settings';
import { payByLink } from '../../../src/contract/pay-link';
import { buyPackage, listPurchases } from '../../../src/contract/shop';
import { cancelByLink } from '../../../src/contract/visit-link';
import { joinWaitlist, listWaitlistEntries } from '../../../src/contract/waitlist';
import { MINUTE } from '../../../src/domain/time';
import { paidOf } from '../../support/server-bills';
import { atClinic, june } from '../../support/server-clinic';
import { rowsOf } from './books';
import { eventually } from './fleet';
import { closedGate } from './gateway-line';
import { holdUp } from './referee';
import { openSpaFleet } from './spa';

/** Each has a `press` that moves money, and checks that it moved once, though it was cut off and pressed again. */
const payments = [
  async function deposit({ fleet, visitOf, moneyOf }) {
    const payer = await fleet.newPayer();
    const order = await payer.prepare({
      visit: visitOf({ botox: 1 }),
      start: june(20),
      payment: payer.payment,
    });
    return {
      press: (node) => node.as(payer).call(createBooking, order, { idempotencyKey: 'one press' }),
      async check({ status }) {
        expect([status, await moneyOf(payer)]).toEqual(['upcoming', { taken: 5000, held: 0 }]);
      },
    };
  },

  async function splitTenders({ splitBill, moneyOf }) {
    const { payer, press } = await splitBill();
    return {
      press: (node) => press(node, 'one press'),
      async check(bill) {
        expect([bill.state, ...paidOf(bill).sort()]).toEqual(['paid', 'card 4900', 'cash 10000']);
        expect(await moneyOf(payer)).toEqual({ taken: 4900, held: 0 });
      },
    };
  },

  async function bundle({ fleet, moneyOf }) {
    const payer = await fleet.newPayer();
    const order = { packageId: 'one', expectedTotal: 15_000, cardId: payer.payment.cardId };
    return {
      press: (node) => node.as(payer).call(buyPackage, order, { idempotencyKey: 'one press' }),
      async check() {
        expect((await payer.call(listPurchases, {})).packages).toMatchObject([{ services: [{ left: 1 }] }]);
        expect(await moneyOf(payer)).toEqual({ taken: 15_000, held: 0 });
      },
    };
  },

  async function linkToPay({ linkedBill, moneyOf }) {
    const { payer, request } = await linkedBill();
    return {
      press: (node) => node.visitor(payByLink, request()),
      async check({ state }) {
        expect([state, await moneyOf(payer)]).toEqual(['paid', { taken: 19_900, held: 0 }]);
      },
    };
  },

  async function linkToCancel({ booked, moneyOf }) {
    const { payer, token } = await booked();
    return {
      press: (node) => cutOff(node.visitor(cancelByLink, { token, expectedFee: 32_500 })),
      async check(refusal) {
        expect([refusal, await moneyOf(payer)]).toEqual(['booking.cancelled', { taken: 32_500, held: 0 }]);
      },
    };
  },
];

const cutOff = (pending: Promise<unknown>) => pending.catch(({ code }) => code);

async function killAmidPayments(spa, moment: string) {
  const { fleet } = spa;
  const [start, restart] = await Promise.all([fleet.load(), fleet.load()]);
  const acts = [];
  for (const prepare of payments) acts.push(await prepare(spa));
  const client = await spa.textedClient();
  const node = await start();

  const [gateway, twilio] = [closedGate(), closedGate()];
  fleet.line.onPayment = (now) => now === moment && gateway.pass().then(() => 'drop');
  fleet.twilio.beforeAnswer = twilio.pass;
  const presses = Promise.all(acts.map(({ press }) => cutOff(press(node))));
  await client.book({ visit: atClinic(), start: june(27) });
  await eventually(() => [gateway.waiting, twilio.waiting]).toEqual([acts.length, 1]);
  await node.stop('SIGKILL');
  expect(new Set(await presses)).toEqual(new Set(['network.unreachable']));
  fleet.line.onPayment = () => {};
  for (const gate of [gateway, twilio]) gate.open();

  const next = await restart();
  // People press again at once, while nobody knows what the gateway did, and again later.
  for (const { press } of acts) await cutOff(press(next));
  await spa.settle();
  for (const { press, check } of acts) await check(await press(next));
  expect(fleet.twilio.taken).toHaveLength(1);
  return next;
}

/** The process dies with a transaction open for each: a laser's booking, a save, and a waitlist's offer. */
async function killAmidWrites({ fleet, desk, visitOf, booked }, node) {
  const restart = await fleet.load();
  const [waiter, client] = [await fleet.server.newClient(), await fleet.server.newClient()];
  const { payer, id } = await booked({ laser: 1 }, june(15));
  const days = { firstDate: '2027-06-15', lastDate: '2027-06-15', parts: ['morning'] };
  await waiter.call(joinWaitlist, { ...days, visit: visitOf({ laser: 1 }) });
  const order = await client.prepare({ visit: visitOf({ laser: 1 }), start: june(16) });
  const { revision, settings } = await desk.call(getSettings, {});
  const save = { base: revision, settings: { business: { ...settings.business, name: 'Renamed Clinic' } } };
  const offerOf = async () => (await waiter.call(listWaitlistEntries, {}))[0].offer;

  const hold = await holdUp(
    fleet.environment,
    'lock table waitlist_entries, attendees, catalogs in share mode',
  );
  await payer.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  await hold.untilWaiting(1);
  const presses = [node.as(client).call(createBooking, order), node.as(desk).call(saveSettings, save)].map(
    cutOff,
  );
  await hold.untilQueries(3);
  await node.stop('SIGKILL');
  await Promise.all([...presses, hold.release()]);
  expect([await offerOf(), (await desk.call(getSettings, {})).revision]).toEqual([null, revision]);

  const next = await restart();
  expect(await next.as(client).call(createBooking, order)).toMatchObject({ status: 'upcoming' });
  expect(await next.as(desk).call(saveSettings, save)).toMatchObject({ outcome: 'saved' });
  await fleet.pass(6 * MINUTE);
  await eventually(offerOf).not.toBeNull();
  expect((await rowsOf(fleet, 'calendarEntries')).filter(({ waitlistId }) => waitlistId)).toHaveLength(1);
}

test('on SQLite, a kill before the gateway hears of five kinds of payment loses none', async () => {
  await killAmidPayments(await openSpaFleet('SQLite'), 'request');
});

test('on PostgreSQL, a kill before their replies repeats none, and one amid writes leaves none half done', async () => {
  const spa = await openSpaFleet('PostgreSQL');
  await killAmidWrites(spa, await killAmidPayments(spa, 'reply'));
});
