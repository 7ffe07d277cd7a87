import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { listBalances, requestPayout } from '../../../src/contract/affiliates';
import { getBenefits, joinMembership } from '../../../src/contract/benefits';
import { createBooking } from '../../../src/contract/checkout';
import { bookForClient } from '../../../src/contract/desk/phone-booking';
import { offerTime } from '../../../src/contract/desk/waitlist';
import { confirmDelivery, getProgram } from '../../../src/contract/programs';
import { joinWaitlist } from '../../../src/contract/waitlist';
import { DAY, HOUR } from '../../../src/domain/time';
import { enqueue } from '../../../src/server/platform/jobs/queue';
import { demoFile } from '../../support/server';
import { affiliateFile, club } from '../../support/server-affiliates';
import {
  atClinic,
  clinicFile,
  june,
  laserClinic,
  nurse,
  sandboxLedger,
  tally,
} from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { castOf, programAt, renewAutomatically } from '../../support/server-virtual';
import { completeVisit } from '../../support/server-visits';
import { catchUp, expectSoundBooks } from './books';
import { cardClinic, openFleet, times } from './fleet';
import { neckAndNeck } from './referee';

const [CLIENTS, NURSES] = [200, 25];

/** On a busy machine the last in line may give up waiting, and then asks again as the widget would. */
function insist(client, input, idempotencyKey = randomUUID(), triesLeft = 3) {
  return client.call(createBooking, input, { idempotencyKey }).catch((error) => {
    if (error.code !== 'network.unreachable' || triesLeft === 0) throw error;
    return insist(client, input, idempotencyKey, triesLeft - 1);
  });
}

test('200 clients on three processes race for a time, and for the last of a promo, a gift card and a credit', async () => {
  const fleet = await openFleet(
    'PostgreSQL',
    cardClinic({
      providers: times(NURSES, (index) => nurse(`n${index}`)),
      promoCodes: [{ code: 'LAST', amount: 30, limit: 1 }],
      plans: [{ key: 'credit', name: 'Credit', price: 90, credits: { count: 1, value: 20 } }],
    }),
  );
  const starting = fleet.start(3);
  const payers = [];
  while (payers.length < CLIENTS) payers.push(await fleet.newPayer());
  const nodes = await starting;

  async function race(clients, orderOf) {
    const agreed = await clients[0].prepare(orderOf(0));
    const confirm = (client, index) =>
      insist(nodes[index % 3].as(client), { ...agreed, ...orderOf(index), payment: client.payment });
    return neckAndNeck(fleet, 'bookings', () => tally(clients.map(confirm)));
  }
  /** A time of their own for each, so that only the prize stands between them. */
  const apart = (day, prize) => (index) => ({
    visit: atClinic({ drip: 1 }, { providerId: `n${index % NURSES}` }),
    start: june(day, '09:00') + Math.floor(index / NURSES) * HOUR,
    ...prize,
  });

  expect(await race(payers, () => apart(1)(0))).toEqual({ ok: 1, 'time.taken': 199 });
  expect(await race(payers, apart(2, { codes: ['LAST'] }))).toEqual({ ok: 1, 'code.usedUp': 199 });
  expect(await race(payers, apart(3, { codes: ['GIFT'] }))).toEqual({ ok: 1, 'code.usedUp': 199 });
  await catchUp(fleet);
  await expectSoundBooks(fleet);

  // A credit is one member's, so the race is between their tabs.
  const [member] = payers;
  await member.call(joinMembership, { planId: 'credit', cardId: member.payment.cardId, expectedPrice: 9000 });
  const tabs = times(CLIENTS, () => member);
  expect(await race(tabs, apart(4, { credits: 1 }))).toEqual({ ok: 1, 'credits.overBalance': 199 });
  expect((await member.call(getBenefits, {})).membership.creditsLeft).toBe(0);
  expect(fleet.double.ledger().map(({ amount }) => amount)).toEqual([19900, 16900, 14900, 9000, 17900]);
});

test('payout requests to three processes cannot exceed the balance', async () => {
  const fleet = await openFleet('PostgreSQL', affiliateFile());
  const nodes = await fleet.start(3);
  const [affiliate, client] = [await fleet.server.signIn(club.email), await fleet.server.newClient()];
  const payment = await client.addCard();
  const sale = await client.book({ visit: atClinic(), start: june(1), affiliateId: 'club', payment });
  await completeVisit(fleet.server.context, sale.id);
  // An affiliate's figures move once a day.
  await fleet.setClock(june(2));

  const ask = (index) => nodes[index % 3].as(affiliate).call(requestPayout, { amount: 900 });
  const outcomes = await neckAndNeck(fleet, 'payouts', () => tally(times(9, ask)));
  expect(outcomes).toEqual({ ok: 2, 'payout.overBalance': 7 });
  expect(await affiliate.call(listBalances, {})).toMatchObject([{ pending: 1800, available: 190 }, {}]);
});

test('a renewal that three processes run at once is charged once', async () => {
  const fleet = await openFleet('PostgreSQL', demoFile());
  const { server } = fleet;
  const loading = Promise.all(times(3, fleet.load));
  const cast = await castOf(server);
  const shipped = await programAt(cast, 'confirmDelivery');
  await renewAutomatically(cast, shipped);
  const { id, next } = await cast.client.call(confirmDelivery, { programId: shipped.id });
  const due = Date.parse(`${next.date}T15:00Z`);
  await workUntil(server, due - 3 * DAY);
  const before = await sandboxLedger(server);

  // Enough copies of the job that no two processes can take them all.
  const job = { kind: 'settleSale', businessId: 'demo', payload: { id } };
  for (let copy = 0; copy < 20; copy++) await enqueue(server.context, job, due);
  await Promise.all((await loading).map((start) => start()));
  await neckAndNeck(fleet, 'programs, payment_attempts', () => fleet.setClock(due));
  await catchUp(fleet);

  expect((await sandboxLedger(server)).slice(before.length)).toMatchObject([{ amount: 29_700 }]);
  expect((await cast.client.call(getProgram, { id })).orders).toHaveLength(2);
});

test('clients and the desk on three processes race for the last laser, and for a waitlist’s time', async () => {
  const nurses = ['ana', 'bo', 'cy'];
  const fleet = await openFleet('PostgreSQL', clinicFile(laserClinic({ nurses })));
  const { server } = fleet;
  const nodes = await fleet.start(3);
  const [desk, ...clients] = [
    await demoStaff(server),
    await server.newClient(),
    await server.newClient(),
    await server.newClient(),
  ];
  const lasering = (index) => atClinic({ laser: 1 }, { providerId: nurses[index] });

  // Each has a nurse and a client of their own, so that only the laser stands between them.
  const orderOf = (index, start) => clients[index].prepare({ visit: lasering(index), start });
  const online = (index, order) => insist(nodes[index].as(clients[index]), order);
  const byPhone = (index, order) =>
    nodes[index].as(desk).call(bookForClient, { ...order, clientId: clients[index].id });
  const race =
    (start) =>
    (...ways) =>
      Promise.all(times(3, (index) => orderOf(index, start))).then((orders) =>
        neckAndNeck(fleet, 'calendar_entries', () =>
          tally(ways.map((way, index) => way(index, orders[index]))),
        ),
      );
  const holdersAt = (start) =>
    server.db.selectFrom('calendarEntries').select('id').where('startsAt', '=', start).execute();

  expect((await race(june(3))(online, online, byPhone)).ok).toBe(1);
  expect(await holdersAt(june(3))).toHaveLength(1);

  const days = { firstDate: '2027-06-20', lastDate: '2027-06-20', parts: ['morning'] };
  const entries = [];
  for (const [index, client] of clients.entries())
    entries.push(await client.call(joinWaitlist, { ...days, visit: lasering(index) }));
  const byHand = (index, { start }) =>
    nodes[index].as(desk).call(offerTime, { id: entries[index].id, start });
  expect(await race(june(4))(online, byHand, byHand)).toEqual({ ok: 1, 'time.taken': 2 });

  // A hold leaves one possible winner. The others are refused before they write, so nothing can hold them back.
  await byHand(0, { start: june(5) });
  const orders = await Promise.all(times(3, (index) => orderOf(index, june(5))));
  expect((await tally([online, online, byPhone].map((way, index) => way(index, orders[index])))).ok).toBe(1);
  expect(
    await server.db.selectFrom('bookings').select('clientId').where('startsAt', '=', june(5)).execute(),
  ).toEqual([{ clientId: clients[0].id }]);
});
