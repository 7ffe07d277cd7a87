import { expect, test } from 'vitest';
import { cancelBooking, getBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { getSettings, saveSettings } from '../../../src/contract/desk/settings';
import { checkOut } from '../../../src/contract/desk/visit-bill';
import { payByLink } from '../../../src/contract/pay-link';
import { buyPackage, listPurchases } from '../../../src/contract/shop';
import { cancelByLink, moveByLink } from '../../../src/contract/visit-link';
import { enqueue } from '../../../src/server/platform/jobs/queue';
import { paidOf } from '../../support/server-bills';
import { atClinic, june, tally } from '../../support/server-clinic';
import { rowsOf, unfinishedJobs } from './books';
import { eventually, times } from './fleet';
import { holdUp, neckAndNeck } from './referee';
import { openSpaFleet } from './spa';

/** A save of the settings as they stand now, with some changed, to be sent later. */
async function saveOf(desk, change) {
  const { revision, settings } = await desk.call(getSettings, {});
  const business = { ...settings.business, ...change(settings.business) };
  return (node) => node.as(desk).call(saveSettings, { base: revision, settings: { business } });
}

const without =
  (providerId: string) =>
  ({ providers }) => ({ providers: providers.filter(({ key }) => key !== providerId) });

const cases = {
  async 'a deposit is taken once, and comes back once'({ fleet, race, visitOf, moneyOf }) {
    const payer = await fleet.newPayer();
    const order = await payer.prepare({
      visit: visitOf({ botox: 1 }),
      start: june(20),
      payment: payer.payment,
    });
    const book = (node) => node.as(payer).call(createBooking, order, { idempotencyKey: 'one press' });
    expect(await race('bookings', book)).toEqual({ ok: 3 });
    expect(await moneyOf(payer)).toEqual({ taken: 5000, held: 0 });

    const request = { bookingId: (await book(fleet.nodes[0])).id, expectedFee: 0 };
    await race('bookings', (node) => node.as(payer).call(cancelBooking, request));
    expect(await moneyOf(payer)).toEqual({ taken: 0, held: 0 });
  },

  async 'three desks split one bill once'({ race, splitBill, moneyOf }) {
    const { payer, press, bill } = await splitBill();
    expect(await race('bookings', (node) => press(node))).toEqual({ ok: 1, 'bill.changed': 2 });
    expect(paidOf(await bill.read()).sort()).toEqual(['card 4900', 'cash 10000']);
    expect(await moneyOf(payer)).toEqual({ taken: 4900, held: 0 });
  },

  async 'a bill is paid by its link or in cash, and not both'({ race, desk, linkedBill, moneyOf }) {
    const { payer, id, bill, request } = await linkedBill();
    const cash = { bookingId: id, version: (await bill.read()).version, cash: 19_900 };
    await race('bookings, payment_attempts', (node, index) =>
      index ? node.visitor(payByLink, request()) : node.as(desk).call(checkOut, cash),
    );
    const { taken } = await moneyOf(payer);
    expect(paidOf(await bill.read())).toEqual([taken ? 'card 19900' : 'cash 19900']);
    expect([0, 19_900]).toContain(taken);
  },

  async 'a package is bought once, and its last use goes to one tab'({ fleet, race, visitOf, moneyOf }) {
    const payer = await fleet.newPayer();
    const order = { packageId: 'one', expectedTotal: 15_000, cardId: payer.payment.cardId };
    await race('purchases', (node) =>
      node.as(payer).call(buyPackage, order, { idempotencyKey: 'one press' }),
    );
    const orders = await Promise.all(
      times(3, (index) => payer.prepare({ visit: visitOf({ drip: 1 }), start: june(10 + index) })),
    );
    const outcomes = await race('bookings', (node, index) =>
      node.as(payer).call(createBooking, orders[index]),
    );
    expect(outcomes).toEqual({ ok: 1, 'checkout.totalChanged': 2 });
    expect((await payer.call(listPurchases, {})).packages).toEqual([]);
    expect(await moneyOf(payer)).toEqual({ taken: 15_000, held: 0 });
  },

  async 'a link moves a visit to one time, and takes a late fee once'({ fleet, race, booked, moneyOf }) {
    const early = await booked({ drip: 1 }, june(21));
    await race('calendar_entries', (node, index) =>
      node.visitor(moveByLink, { token: early.token, start: june(22 + index) }),
    );
    const entries = (await rowsOf(fleet, 'calendarEntries')).filter(
      ({ bookingId }) => bookingId === early.id,
    );
    expect(entries).toMatchObject([
      { startsAt: (await early.payer.call(getBooking, { id: early.id })).start },
    ]);

    const { payer, token } = await booked();
    await race('bookings', (node) => node.visitor(cancelByLink, { token, expectedFee: 32_500 }));
    expect(await moneyOf(payer)).toEqual({ taken: 32_500, held: 0 });
  },

  async 'three saves of different settings are all kept'({ race, desk }) {
    const changes = [{ name: 'Renamed Clinic' }, { phone: '(212) 555-0111' }, { email: 'new@example.com' }];
    const saves = await Promise.all(changes.map((change) => saveOf(desk, () => change)));
    await race('catalogs', (node, index) => saves[index](node));
    expect((await desk.call(getSettings, {})).settings.business).toMatchObject(Object.assign({}, ...changes));
  },

  async 'a provider is booked or removed, whichever comes first'({ fleet, desk, visitOf }) {
    const [first, second] = fleet.nodes;
    const client = await fleet.server.newClient();
    async function inTurn(table: string, ...acts) {
      // Or a job that waits would be taken for one of the two.
      await eventually(() => unfinishedJobs(fleet)).toEqual([]);
      const hold = await holdUp(fleet.environment, `lock table ${table} in share mode`);
      const results = [];
      for (const act of acts) {
        results.push(act().catch((error) => error));
        // Without a lock, the second would not wait, but finish.
        await Promise.race([hold.untilWaiting(results.length), results.at(-1)]);
      }
      await hold.release();
      return Promise.all(results);
    }
    async function rivals(start: number) {
      const visit = visitOf({ drip: 1 });
      const [order, save] = [
        await client.prepare({ visit, start }),
        await saveOf(desk, without(visit.providerId)),
      ];
      return { book: () => first.as(client).call(createBooking, order), remove: () => save(second) };
    }

    const one = await rivals(june(25));
    expect(await inTurn('bookings', one.book, one.remove)).toMatchObject([
      { status: 'upcoming' },
      { outcome: 'refused', findings: [{ code: 'dropsProvider' }] },
    ]);
    const other = await rivals(june(26));
    expect(await inTurn('catalogs', other.remove, other.book)).toMatchObject([
      { outcome: 'saved' },
      { code: 'request.failed' },
    ]);
    await expect(other.book()).rejects.toMatchObject({ isRefusal: true });
  },

  async 'a text that three processes pick up goes once'({ fleet, textedClient }) {
    const { server, twilio } = fleet;
    const client = await textedClient();
    // The text waits out the night, and is then due everywhere at once.
    await fleet.setClock(june(1, '23:00'));
    await client.book({ visit: atClinic(), start: june(27) });
    const texts = async () =>
      (await rowsOf(fleet, 'messages')).filter(({ phone, kind }) => phone && kind !== 'code');
    await eventually(async () => (await texts())[0]?.at).toBeGreaterThan(june(2, '00:00'));
    const [{ id, at }] = await texts();
    for (let copy = 0; copy < 20; copy++)
      await enqueue(server.context, { kind: 'sendText', businessId: 'clinic', payload: { id } }, at);
    await neckAndNeck(fleet, 'messages', () => fleet.setClock(at));
    await eventually(texts).toMatchObject([{ state: 'sent' }]);
    await eventually(async () => (await rowsOf(fleet, 'jobs')).some(({ kind }) => kind === 'sendText')).toBe(
      false,
    );
    expect(twilio.taken).toHaveLength(1);
  },
};

test('three processes race over deposits, bills, packages, links, settings and texts', async () => {
  const spa = await openSpaFleet('PostgreSQL');
  const { fleet } = spa;
  fleet.nodes = await fleet.start(3);
  const race = (table: string, act) => neckAndNeck(fleet, table, () => tally(fleet.nodes.map(act)));
  for (const [name, run] of Object.entries(cases))
    await expect.soft(run({ ...spa, race }), name).resolves.toBeUndefined();
  await spa.settle();
  // Only the booking that waited for a save has failed.
  const failures = fleet.nodes.flatMap(({ output }) => output.stderr.match(/.*A call failed.*/g) ?? []);
  expect(failures).toEqual([expect.stringContaining('The settings changed')]);
});
